// 1. Ask for the size.
let size = Number(prompt("How big is the slime?"));

// 2. While the size is less than 100:
//    2.1 Double the size.
//    2.2 Print the size.

// 3. Say that the jar breaks.
console.log("The jar breaks!");
