// Write the function heroTitle here.


// To test it, delete the // before the call. It should print Ada the Rich.
// console.log(heroTitle("Ada", 250));
