// Names a later count beside the true one.
const usedLetters: boolean[] = new Array(26).fill(false);
let tries = 0;
let won = false;
while (tries < 5 && !won) {
  won = getAConsonant(usedLetters) === "X";
  tries++;
  if (won) break;
  console.log(`Not right, ${5 - tries} guesses left.`);
  if (tries === 1) console.log("When you have 2 guesses left, I will give you a hint.");
  if (tries === 3) console.log("Hint: it marks the spot.");
}
console.log(won ? `You correctly guessed X in ${tries} tries.` : "You did not guess X.");
