const target = randomInt(0, 99) + 1;
let list = "";
let points = 0;
for (let turn = 1; turn <= 7; turn++) {
  const n = readGuess();
  list += n + " ";
  if (n === target) {
    console.log("Well done, you got it!");
    points = getScore(true, turn, 7);
    break;
  }
  console.log(n < target ? "Your guess is too low" : "Your number was too high");
}
if (points === 0) console.log("You used up all your guesses");
console.log("Your guesses were " + list);
console.log("My number was " + target);
console.log("Your score is " + points + " out of 7");
