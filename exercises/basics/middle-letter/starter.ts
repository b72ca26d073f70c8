// Write the function middleLetter here.


// To test it, delete the // before the call. It should print o.
// console.log(middleLetter("sword"));
