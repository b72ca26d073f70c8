// Write the function countStones around this plan.

  // 1. Start the total at 0.
  // 2. For each row, from 1 to the number of rows:
  //    2.1 (This step is missing. What must happen here?)
  // 3. Return the total.

// To test it, delete the // before the call. It should print 10.
// console.log(countStones(4));
