let arrows = Number(prompt("How many arrows do you have?"));
const shots = Number(prompt("How many do you shoot?"));
console.log("You take aim.");
arrows = arrows - shots;
console.log(`Arrows left: ${arrows}`);
