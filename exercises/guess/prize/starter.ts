/** Returns the prize for finishing a level. */
function getPrize(level: number): number {
  return 0;
}

// Add a test call for each of the other examples.
console.log(getPrize(1), "should be 5");
