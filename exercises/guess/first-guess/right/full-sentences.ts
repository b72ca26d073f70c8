const secret = 42;
const guess = Number(prompt("What is my number?"));
if (guess === secret) console.log("Wow, you got it right away!");
if (guess < secret) console.log("Your guess is too low.");
if (guess > secret) console.log("Your number was too high.");
console.log("Thanks for playing.");
