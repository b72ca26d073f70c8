// Write countWays here, with its header.

// To test it, delete the // before the next line.
// console.log(countWays(6, 4), "should be 3");
