console.log("*** HELLO, WORLD ***");
console.log("I am Ada.");
