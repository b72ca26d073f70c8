/** Returns how many digits of the guess are in the right place. */
function countFermis(guess: string, secretNum: string): number {
  let count = 0;
  for (let place = secretNum.length - 1; place >= 0; place--) {
    if (guess[place] === secretNum[place]) {
      count = count + 1;
    }
  }
  return count;
}
