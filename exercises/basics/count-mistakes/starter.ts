// Write the function countMistakes here.


// To test it, delete the // before the call. It should print 2.
// console.log(countMistakes("dragon", "drugin"));
