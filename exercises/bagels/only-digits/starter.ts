// 2.2.1.1 Is it only digits?
// Write isOnlyDigits here, with its header.

// To test it, delete the // before each line below.
// console.log(isOnlyDigits("042"), "should be true");
// console.log(isOnlyDigits("4x2"), "should be false");
