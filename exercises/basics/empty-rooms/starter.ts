// Write countEmpty here, with a doc comment above it.


// To test it, delete the // before the call. It should print 2.
// console.log(countEmpty([4, 0, 6, 0, 1]));
