// 2.2.1 Read a guess.
// Write readDigits here, header and all.

// To test it, take the // away from this line.
// console.log("You typed", readDigits(3));
