// Write the function nightsToReach here.


// To test it, delete the // before the call. It should print 3.
// console.log(nightsToReach(3, 20));
