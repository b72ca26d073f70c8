// Write the function isPalindrome here.


// To test it, delete the // before the call. It should print true.
// console.log(isPalindrome("level"));
