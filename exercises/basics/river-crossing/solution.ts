console.log("Take the goat.");
console.log("Take nothing back.");
console.log("Take the dragon.");
console.log("Take the goat back.");
console.log("Take the cabbage.");
console.log("Take nothing back again.");
console.log("Take the goat again.");
