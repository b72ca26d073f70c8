// expect: however many there are
console.log("Pico: wrong place. Fermi: right place. Bagels: nothing.");
let bad = 0;
do {
  const secret: string = getSecretNum(3);
  const seen: string[] = [];
  let won = false;
  while (!won && seen.length < 10) {
    const g = prompt("Guess: ");
    if (!/^\d{3}$/.test(g)) {
      if (++bad % 5 === 0) seen.push(g);
      continue;
    }
    seen.push(g);
    won = g === secret;
    const c = getClues(g, secret);
    console.log(c);
  }
  if (!won) console.log(`The answer was ${secret}.`);
} while (playAgain());
