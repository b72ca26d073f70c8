// expect: After the answer "x", the program should say only "correctly guessed"
// cause: The losing message is printed after a win too. Put it in an else.
const used: boolean[] = new Array(26).fill(false);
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
console.log("You did not guess X");
