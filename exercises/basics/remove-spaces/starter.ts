// Write the function removeSpaces around this plan.

  // 1. Start the result as the empty string.
  // 2. For each character of the text:
  //    2.1 (This step is missing. What must happen here?)
  // 3. Return the result.

// To test it, delete the // before the call. It should print openthedoor.
// console.log(removeSpaces("open the door"));
