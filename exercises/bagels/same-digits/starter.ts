// Write hasSameDigits here, with its header.

// To test it, delete the // before each line below.
// console.log(hasSameDigits("564", "456"), "should be true");
// console.log(hasSameDigits("445", "455"), "should be false");
