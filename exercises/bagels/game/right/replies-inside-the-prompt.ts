let reply = "Pico is close, Fermi is exact, Bagels is nothing.";
do {
  const secret = getSecretNum(3);
  let left = 10;
  let guess = "";
  while (left > 0 && guess !== secret) {
    guess = prompt(`${reply}\n${left} guesses left >`).trim();
    reply = "Three digits, please.";
    if (!/^\d{3}$/.test(guess)) continue;
    left--;
    reply = getClues(guess, secret);
  }
  if (guess !== secret) reply += `\nThe answer was ${secret}.`;
  reply = /^y/i.test(prompt(`${reply}\nAgain?`)) ? "New round!" : "";
} while (reply !== "");
