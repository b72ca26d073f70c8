// expect: countFermis("564", "456") should return 0, but it returned 3
// cause: A digit counts wherever the secret has it. Compare the two digits at the same place.
/** Returns how many digits of the guess are in the right place. */
function countFermis(guess: string, secretNum: string): number {
  let count = 0;
  for (let place = 0; place < guess.length; place++) {
    if (secretNum.includes(guess[place])) {
      count = count + 1;
    }
  }
  return count;
}
