// Write hasSameDigits here, header and all.

// To test it, take the // away from these lines.
// console.log(hasSameDigits("564", "456"), "should be true");
// console.log(hasSameDigits("445", "455"), "should be false");
