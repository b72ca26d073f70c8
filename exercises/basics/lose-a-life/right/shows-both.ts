let lives = Number(prompt("Lives?"));
console.log(`You had ${lives}.`);
lives = lives - 1;
console.log(`The number of lives left is ${lives}.`);
