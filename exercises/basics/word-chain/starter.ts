// Write the function canFollow here.


// To test it, delete the // before the calls. They should print true, then false.
// console.log(canFollow("dragon", "onion"));
// console.log(canFollow("dragon", "north"));
