// expect: should say "not right"
const used: boolean[] = Array(26).fill(false);
let n = 0;
let won = false;
while (!won && n < 5) {
  console.log("If it's not right you lose a guess.");
  const c = getAConsonant(used);
  n++;
  const left = 5 - n;
  won = c === "X";
  if (!won) {
    console.log(`${left} guesses left`);
  }
}
if (won) {
  console.log(`You correctly guessed X in ${n} tries!`);
} else {
  console.log("You did not guess X.");
}
