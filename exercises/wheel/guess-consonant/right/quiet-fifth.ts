const used: boolean[] = new Array(26).fill(false);
let left = 5;
while (left > 0) {
  if (getAConsonant(used) === "X") {
    console.log(`Correctly guessed in ${6 - left} tries`);
    break;
  }
  left--;
  if (left > 0) console.log(`That isn't right: ${left} guess(es) left`);
}
if (left === 0) console.log("You didn't guess X");
