// Write the function isShouting here.


// To test it, delete the // before the call. It should print true.
// console.log(isShouting("RUN NOW!"));
