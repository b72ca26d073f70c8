// Write the function findLetter around this plan.

  // 1. For each index of the text:
  //    1.1 If the character there is the letter, return the index.
  // 2. (This step is missing. What must happen here?)

// To test it, delete the // before the call. It should print 2.
// console.log(findLetter("banana", "n"));
