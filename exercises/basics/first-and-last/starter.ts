// Write firstPlusLast here, with a doc comment above it.


// To test it, delete the // before the call. It should print 10.
// console.log(firstPlusLast([4, 1, 6]));
