// Write the function makesTriangle here.


// To test it, delete the // before the call. It should print true.
// console.log(makesTriangle(3, 4, 5));
