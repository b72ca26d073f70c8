// expect: countFermis("416", "456") should return 2, but it returned 1
// cause: The loop starts at 1, but the first place is number 0.
/** Returns how many digits of the guess are in the right place. */
function countFermis(guess: string, secretNum: string): number {
  let count = 0;
  for (let place = 1; place < guess.length; place++) {
    if (guess[place] === secretNum[place]) {
      count = count + 1;
    }
  }
  return count;
}
