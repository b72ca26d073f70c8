// Write countPicos here, with its header.

// To test it, delete the // before the next line.
// console.log(countPicos("465", "456"), "should be 2");
