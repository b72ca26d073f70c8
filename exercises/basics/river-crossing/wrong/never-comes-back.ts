// expect: Crossing 2 takes the dragon, but you and the dragon are on different sides
console.log("Take the goat.");
console.log("Take the dragon.");
console.log("Take the cabbage.");
