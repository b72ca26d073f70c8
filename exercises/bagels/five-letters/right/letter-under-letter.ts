const WORDS = ["APPLE", "BREAD", "CHAIR", "CLOUD", "GRAPE", "HORSE", "LEMON", "RIVER", "SHEEP", "TRAIN"];
let unused = "ABCDEFGHIJKLMNOPQRSTUVWXYZ".split("");
let secret = "";
let highest = -1;
for (const word of WORDS) {
  const ticket = Math.random();
  if (ticket > highest) [secret, highest] = [word, ticket];
}

let left = 6;
let guess = "";
console.log("______________________________");
console.log("6 guesses left");
do {
  guess = prompt().toUpperCase();
  if (guess.match(/[A-Z]/g)?.length !== 5 || guess.length !== 5) {
    console.log("Five letters?");
    continue;
  }
  left--;
  const letters = guess.split("");
  unused = unused.filter((letter) => !letters.includes(letter));
  console.log(`| ${letters.join(" | ")} |`);
  console.log(`| ${letters.map((one, i) => (one === secret[i] ? one : secret.includes(one) ? "?" : "_")).join(" | ")} |`);
  console.log("______________________________");
  console.log(`Not tried: ${unused.join(" ")}`);
  console.log(`${left} guesses left`);
} while (left > 0 && guess !== secret);
console.log(`The word was ${secret}`);
console.log(guess === secret ? "You got it" : "You never got it");
