// Write countFermis here, with its header.

// To test it, delete the // before the next line.
// console.log(countFermis("416", "456"), "should be 2");
