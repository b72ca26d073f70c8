const secret = Math.ceil(Math.random() * 100);
while (true) {
  const guess = parseInt(prompt("Guess (1-100): "));
  if (guess === secret) break;
  console.log(guess < secret ? "Your guess is too low" : "Your number was too high");
}
console.log(`You got it! The number was ${secret}.`);
