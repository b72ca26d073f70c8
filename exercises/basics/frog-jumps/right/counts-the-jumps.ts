const stones = Number(prompt("Stones?"));
const jump = Number(prompt("Jump?"));
for (let n = 1; n * jump <= stones; n++) console.log("It lands on stone", n * jump);
console.log("The frog is across the river.");
