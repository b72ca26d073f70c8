while (true) {
  console.log("When I say:  That means:\nPico  wrong place\nFermi  right place\nBagels  nothing");
  const secret = getSecretNum(3);
  let taken = 1;
  while (taken <= 10) {
    console.log("Guess #" + taken + ": ");
    const guess = prompt();
    if (guess.length !== 3 || !isOnlyDigits(guess)) continue;
    console.log(getClues(guess, secret));
    taken += 1;
    if (guess === secret) break;
    if (taken > 10) console.log("The answer was " + secret);
  }
  if (!playAgain()) break;
}
