const used: boolean[] = new Array(26).fill(false);
console.log("You have 5 guesses left. I will say not right, or correctly guessed.");
let left = 5;
while (left > 0) {
  if (getAConsonant(used) === "X") {
    console.log(`Correctly guessed in ${6 - left} tries`);
    break;
  }
  left--;
  console.log("Not right");
  console.log(`${left} guesses left`);
}
if (left === 0) console.log("You did not guess X");
