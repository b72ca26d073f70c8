const play = (secret: number, turn: number): void => {
  const guess = Number(prompt(`Guess #${turn}:`));
  if (guess === secret) {
    console.log(`YOU GOT IT in ${turn} tries`);
    return;
  }
  console.log(`${guess} is TOO ${guess < secret ? "LOW" : "HIGH"}`);
  play(secret, turn + 1);
};

play(1 + Math.floor(100 * Math.random()), 1);
