// Write countFermis here, header and all.

// To test it, take the // away from this line.
// console.log(countFermis("416", "456"), "should be 2");
