const used: boolean[] = new Array(26).fill(false);
const WORDS = ["zero", "one", "two", "three", "four", "five"];
let left = 5;
while (left > 0) {
  if (getAConsonant(used) === "X") {
    console.log(`Correctly guessed in ${WORDS[6 - left]} tries`);
    break;
  }
  left--;
  console.log("Not right");
  console.log(`${WORDS[left]} guesses left`);
}
if (left === 0) console.log("You did not guess X");
