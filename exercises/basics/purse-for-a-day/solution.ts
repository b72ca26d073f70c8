const lunch = 3;
let coins = Number(prompt("How many coins?"));
coins = coins * 2;
console.log(`Morning: ${coins}`);
coins = coins - lunch;
console.log(`Noon: ${coins}`);
coins = coins * 2;
console.log(`Evening: ${coins}`);
