// Write bestRoom here, with a doc comment above it.


// To test it, delete the // before the call. It should print 2.
// console.log(bestRoom([4, 9, 6]));
