// 2.2.1 Read a guess.
// Write readDigits here, with its header.

// To test it, delete the // before the next line.
// console.log("You typed", readDigits(3));
