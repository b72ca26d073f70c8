const have = Number(prompt("Arrows?"));
const used = Number(prompt("Shots?"));
console.log("You take aim... Arrows left:", have - used);
