const secret = 100 - Math.floor(Math.random() * 100);
let guess: number;
do {
  guess = Number(prompt("Guess, and I will say too low or too high:"));
  if (guess < secret) console.log("Too low");
  if (guess > secret) console.log("Too high");
} while (guess !== secret);
console.log("You got it!");
