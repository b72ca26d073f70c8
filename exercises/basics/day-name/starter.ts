// Write dayName here, with a doc comment above it.


// To test it, delete the // before the call. It should print Wednesday.
// console.log(dayName(3));
