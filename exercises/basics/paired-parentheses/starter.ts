// Write the function isPaired here.


// To test it, delete the // before the calls. They should print true, then false.
// console.log(isPaired("(2 * (3 + 4))"));
// console.log(isPaired("1) + (2"));
