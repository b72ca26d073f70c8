let arows = Number(prompt("How many arrows do you have?"));
const shots = Number(prompt("How many do you shoot?"));
console.log("You take aim.");
arows = arows - shots;
console.log(`Arrows left: ${arows}`);
