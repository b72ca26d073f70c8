// expect: also said "not right"
const used: boolean[] = Array(26).fill(false);
let n = 0;
let won = false;
while (!won && n < 5) {
  console.log(`${5 - n} guesses left`);
  const c = getAConsonant(used);
  n++;
  const left = 5 - n;
  won = c === "X";
  if (!won) {
    console.log("Sorry, that is not right.");
  }
}
if (won) {
  console.log(`You correctly guessed X in ${n} tries`);
  console.log("Sorry, that is not right.");
} else {
  console.log("You did not guess X.");
}
