// Write countWays here, header and all.

// To test it, take the // away from this line.
// console.log(countWays(6, 4), "should be 3");
