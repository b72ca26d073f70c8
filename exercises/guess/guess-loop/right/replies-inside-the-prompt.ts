const secret = Math.floor(Math.random() * 100) + 1;
let guess = Number(prompt("Your first guess?"));
while (guess !== secret) {
  guess = Number(prompt(guess < secret ? "Too low. Again?" : "Too high. Again?"));
}
console.log("You got it!");
