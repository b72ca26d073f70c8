console.log("Take the goat, take the goat back, take the goat again, take nothing.");
console.log("Take the dragon, take the goat, take the cabbage, take nothing, take the goat.");
