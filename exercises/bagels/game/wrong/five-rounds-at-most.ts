// expect: should have asked again, but it ended
console.log("Pico: wrong place. Fermi: right place. Bagels: nothing.");
let round = 0;
do {
  round++;
  const secret: string = getSecretNum(3);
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
} while (playAgain() && round < 5);
