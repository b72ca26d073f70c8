/** Returns the cost of some arrows and one bag. */
function arrowCost(arrows: number): void {
  const arrowPrice = 3;
  const bagPrice = 2;
  const cost = arrows * arrowPrice + bagPrice;
  console.log(cost);
}

// A test call: this should print "The cost is 14", and nothing else.
console.log("The cost is", arrowCost(4));
