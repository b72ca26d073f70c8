const WORDS = ["APPLE", "BREAD", "CHAIR", "CLOUD", "GRAPE", "HORSE", "LEMON", "RIVER", "SHEEP", "TRAIN"];

const secret = WORDS[Math.floor(Math.random() * 1000) % WORDS.length];
const guesses: string[] = [];

function mark(letter: string, index: number): string {
  if (secret[index] === letter) return letter;
  return secret.includes(letter) ? "?" : "_";
}

function grid(): void {
  for (let row = 0; row < 6; row++) {
    const cells = row < guesses.length ? guesses[row].split("").map(mark) : ["_", "_", "_", "_", "_"];
    console.log(`${row + 1}. [${cells.join("][")}]   ${guesses[row] ?? ""}`);
  }
}

grid();
while (guesses.length < 6 && !guesses.includes(secret)) {
  const answer = prompt(`${6 - guesses.length}/6 guesses left. Next?`).toUpperCase();
  if (/^[A-Z]{5}$/.test(answer)) guesses.push(answer);
  grid();
}
if (guesses.includes(secret)) console.log("*** YOU GOT IT ***");
console.log(`THE WORD WAS: ${secret.split("").join(" ")}`);
