const used: boolean[] = new Array(26).fill(false);
let left = 5;
while (left > 0) {
  if (getAConsonant(used) === "X") {
    console.log(`🎉 In ${6 - left} TRIES, you CORRECTLY GUESSED the letter! 🎉`);
    break;
  }
  left--;
  console.log("*** NOT RIGHT ***");
  console.log(`${left} guesses left`);
}
if (left === 0) console.log("You did not guess 'x'. Bye!");
