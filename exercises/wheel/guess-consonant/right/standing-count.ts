const used: boolean[] = new Array(26).fill(false);
let left = 5;
while (left > 0) {
  console.log(`--- ${left} guesses left ---`);
  if (getAConsonant(used) === "X") {
    console.log(`Correctly guessed in ${6 - left} tries`);
    break;
  }
  left--;
  console.log("Not right");
}
if (left === 0) console.log("You did not guess X");
