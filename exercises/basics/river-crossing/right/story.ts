console.log("~~~ The dragon, the goat and the cabbage ~~~");
console.log("1. Take the goat across. Do not take the dragon yet!");
console.log("2. Take nothing, and row home.");
console.log("3. Now take the dragon.");
console.log("4. The goat is afraid, so take the goat home.");
console.log("5. Take the cabbage.");
console.log("6. Take nothing.");
console.log("7. Take the goat. Everyone is safe!");
