// Write hasRepeat here, header and all.

// To test it, take the // away from these lines.
// console.log(hasRepeat("4074"), "should be true");
// console.log(hasRepeat("407"), "should be false");
