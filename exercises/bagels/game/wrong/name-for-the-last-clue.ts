// expect: should say "Bagels"
console.log("Pico: wrong place. Fermi: right place. Bagels: nothing.");
do {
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
    if (c !== "Bagels" || seen.length < 10) console.log(c);
  }
  if (!won) console.log(`The answer was ${secret}.`);
} while (/^y/i.test(prompt("Play Bagels again? ")));
