// expect: that was only guess 100
// cause: A player may repeat a guess, so even 100 guesses can be too few. Loop until they win.
// when: while (_ <= 100) {}
const secret = Math.floor(Math.random() * 100) + 1;
for (let turn = 1; turn <= 100; turn++) {
  const guess = Number(prompt("Take a guess:"));
  if (guess === secret) {
    console.log("You got it!");
    break;
  }
  console.log(guess < secret ? "Too low" : "Too high");
}
