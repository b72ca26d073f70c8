function draw(): string {
  const text = String(Math.floor(Math.random() * 1000)).padStart(3, "0");
  return new Set(text).size === 3 ? text : draw();
}
function turn(secret: string, used: number): void {
  if (used === 10) return console.log(`Sorry, the answer was ${[...secret].join(" ")}`);
  const guess = prompt(`Try ${used + 1}/10`);
  if (!/^[0-9]{3}$/.test(guess)) return turn(secret, used);
  if (guess === secret) return console.log("you got it :)");
  const hits = [...guess].filter((digit) => secret.includes(digit));
  const exact = [...guess].filter((digit, at) => secret[at] === digit);
  console.log("fermi ".repeat(exact.length) + "pico ".repeat(hits.length - exact.length) || "bagels");
  turn(secret, used + 1);
}
console.log("B A G E L S\nfermi: spot on. pico: elsewhere. bagels: no luck.");
do turn(draw(), 0);
while (playAgain());
