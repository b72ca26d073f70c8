// Write listDigits here, with its header.

// To test it, delete the // before each line below.
// console.log(listDigits(10));
// console.log(listDigits(3));
