// Write the function getInitials here.


// To test it, delete the // before the call. It should print MC.
// console.log(getInitials("Mei", "Chen"));
