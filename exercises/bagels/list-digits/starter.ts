// Write listDigits here, header and all.

// To test it, take the // away from these lines.
// console.log(listDigits(10));
// console.log(listDigits(3));
