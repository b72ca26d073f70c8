// Write makeChain here, with a doc comment above it.


// To test it, delete the // before the call. It should print [ 2, 5, 7, 12, 19 ].
// console.log(makeChain(2, 5, 5));
