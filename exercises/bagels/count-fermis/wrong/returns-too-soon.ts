// expect: countFermis("416", "456") should return 2, but it returned 1
// cause: The return is inside the loop, so only the first place is looked at.
/** Returns how many digits of the guess are in the right place. */
function countFermis(guess: string, secretNum: string): number {
  let count = 0;
  for (let place = 0; place < guess.length; place++) {
    if (guess[place] === secretNum[place]) {
      count = count + 1;
    }
    return count;
  }
  return count;
}
