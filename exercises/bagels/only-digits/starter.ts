// 2.2.1.1 Is it only digits?
// Write isOnlyDigits here, header and all.

// To test it, take the // away from these lines.
// console.log(isOnlyDigits("042"), "should be true");
// console.log(isOnlyDigits("4x2"), "should be false");
