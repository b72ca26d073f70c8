// expect: Crossing 1 leaves the goat with the cabbage
console.log("Take the dragon.");
console.log("Take nothing back.");
console.log("Take the cabbage.");
console.log("Take nothing back.");
console.log("Take the goat.");
