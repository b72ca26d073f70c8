// Write hasRepeat here, with its header.

// To test it, delete the // before each line below.
// console.log(hasRepeat("4074"), "should be true");
// console.log(hasRepeat("407"), "should be false");
