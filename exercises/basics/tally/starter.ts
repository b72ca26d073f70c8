// Write countRolls here, with a doc comment above it.


// To test it, delete the // before the call. It should print [ 1, 0, 1, 0, 0, 2 ].
// console.log(countRolls([6, 1, 6, 3]));
