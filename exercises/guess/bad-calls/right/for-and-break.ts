const secret = chooseSecretNumber();
let score = 0;
for (let n = 1; n <= 3; n++) {
  const guess = readGuess();
  console.log(getHint(guess, secret));
  if (guess === secret) {
    score = getScore(true, n, 3);
    break;
  }
}
console.log(`My number was ${secret}, and your score is ${score}!`);
