/** Returns how many digits of the guess are in the secret, but in another place. */
function countPicos(guess: string, secretNum: string): number {
  let count = 0;
  for (let index = 0; index < guess.length; index++) {
    const digit = guess[index];
    if (digit !== secretNum[index] && secretNum.includes(digit)) {
      count++;
    }
  }
  return count;
}
