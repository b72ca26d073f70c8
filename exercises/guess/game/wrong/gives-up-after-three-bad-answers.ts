// expect: however many there are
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
  const g: number = (() => {
    for (let i = 0; i < 3; i++) {
      const t = prompt("?");
      if (/^\d+$/.test(t) && +t >= 1 && +t <= 100) return +t;
      console.log("No");
    }
    return 1;
  })();
  guesses.push(g);
  won = g === secret;
  console.log(getHint(g, secret));
}
console.log("Your guesses: " + guesses.join(", "));
if (!won) console.log(`The number was ${secret}.`);
const score = getScore(won, guesses.length, 7);
console.log(`Your score is ${score}.`);
