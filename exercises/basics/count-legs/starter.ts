/** Returns how many wings some dragons have. */
function dragonWings(dragons: number): number {
  return dragons * 2;
}

// Write the function countLegs here.


// To test it, delete the // before the call. It should print 24.
// console.log(countLegs(3));
