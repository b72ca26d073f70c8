// expect: 0 as the first digit never came up for the secret after the first time
console.log("Pico: wrong place. Fermi: right place. Bagels: nothing.");
let round = 0;
do {
  round++;
  const secret: string = (() => {
    let s = getSecretNum(3);
    while (round > 1 && s[0] === "0") s = getSecretNum(3);
    return s;
  })();
  const seen: string[] = [];
  let won = false;
  while (!won && seen.length < 10) {
    const g = prompt("Guess: ");
    if (!/^\d{3}$/.test(g)) {
      console.log("Three digits please.");
      continue;
    }
    seen.push(g);
    won = g === secret;
    const c = getClues(g, secret);
    console.log(c);
  }
  if (!won) console.log(`The answer was ${secret}.`);
} while (playAgain());
