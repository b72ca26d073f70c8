/** Returns the cost of some arrows and one bag. */
function arrowCost(arrows: number): void {
  const cost = arrows * 3 + 2;
  console.log(cost);
}

// A test call: this should print "The cost is 14", and nothing else.
console.log("The cost is", arrowCost(4));
