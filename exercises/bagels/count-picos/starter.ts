// Write countPicos here, header and all.

// To test it, take the // away from this line.
// console.log(countPicos("465", "456"), "should be 2");
