// expect: countFermis("7", "7") should return 1, but it returned 3
// cause: The loop always looks at three places. Use the length of the guess.
/** Returns how many digits of the guess are in the right place. */
function countFermis(guess: string, secretNum: string): number {
  let count = 0;
  for (let place = 0; place < 3; place++) {
    if (guess[place] === secretNum[place]) {
      count = count + 1;
    }
  }
  return count;
}
