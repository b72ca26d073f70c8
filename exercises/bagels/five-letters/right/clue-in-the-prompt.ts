const WORDS = ["APPLE", "BREAD", "CHAIR", "CLOUD", "GRAPE", "HORSE", "LEMON", "RIVER", "SHEEP", "TRAIN"];

function clueOf(guess: string, secret: string): string {
  const marks = ["_", "_", "_", "_", "_"];
  for (let a = 0; a < 5; a++) {
    for (let b = 0; b < 5; b++) {
      if (guess[a] === secret[b] && a === b) marks[a] = guess[a];
      else if (guess[a] === secret[b] && marks[a] === "_") marks[a] = "?";
    }
  }
  return marks.join("");
}

function play(secret: string, left: number, last: string): string {
  if (left === 0) return `${last} Sorry!`;
  const guess = prompt(`${last} (${left} ${left === 1 ? "guess" : "guesses"} left) Your word?`).toUpperCase();
  if (guess === secret) return "You got it.";
  if (!/^[A-Z]{5}$/.test(guess)) return play(secret, left, last);
  return play(secret, left - 1, `${guess} -> ${clueOf(guess, secret)}`);
}

const word = WORDS[WORDS.length - 1 - Math.floor(Math.random() * WORDS.length)];
console.log(play(word, 6, "Ready."), "The word was", word);
