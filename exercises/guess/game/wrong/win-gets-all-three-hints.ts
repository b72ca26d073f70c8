// expect: should say only "you got it", but it also said "too low"
const secret: number = chooseSecretNumber();
const guesses: number[] = [];
let won = false;
function ask(q: string): number {
  while (true) {
    const t = prompt(q);
    if (/^\d+$/.test(t) && Number(t) >= 1 && Number(t) <= 100) return Number(t);
    console.log("Whole numbers from 1 to 100 only.");
  }
}
while (!won && guesses.length < 7) {
  const g: number = ask("Guess: ");
  guesses.push(g);
  won = g === secret;
  if (g <= secret) console.log(`Too low: ${g}`);
  if (g >= secret) console.log(`Too high: ${g}`);
  if (won) console.log("You got it");
}
console.log("Your guesses: " + guesses.join(", "));
if (!won) console.log(`The number was ${secret}.`);
const score = getScore(won, guesses.length, 7);
console.log(`Your score is ${score}.`);
