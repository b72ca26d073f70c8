// 1. Ask for the lives.
let lives = Number(prompt("How many lives?"));
console.log("You fall into a pit!");

// 2. Take 1 away from the lives.
lives = lives - 1;

// 3. Print the lives.
console.log(`Lives left: ${lives}`);
