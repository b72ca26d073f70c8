// expect: should say "correctly guessed"
const used: boolean[] = Array(26).fill(false);
let n = 0;
let won = false;
while (!won && n < 5) {
  const c = getAConsonant(used);
  n++;
  const left = 5 - n;
  won = c === "X";
  if (!won) {
    console.log(`${c} is not right. ${left} guesses left.`);
  }
}
if (won) {
  console.log(`You have not correctly guessed X in ${n} tries`);
} else {
  console.log("You did not guess X.");
}
