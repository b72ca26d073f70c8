
function main(): void {
  const secret = chooseSecretNumber(); const gs: number[] = []; let won = false, n = 0, m = "", lo = 1, hi = 100;
  while (!won && n < 7) {
    let t = prompt("Guess: ");
    while (!(/^\d+$/.test(t) && +t >= 1 && +t <= 100)) { console.log("Not allowed."); t = prompt("Guess: "); }
    const g = Number(t); n++; gs.push(g);
    won = g === secret; m = getHint(g, secret);
    if (g < secret) lo = Math.max(lo, g + 1); if (g > secret) hi = Math.min(hi, g - 1);
    console.log(m);
  }
  const score = getScore(won, n, 7);
  console.log("Your guesses: " + gs.join(", "));
if (!won) console.log("The number was " + secret);
console.log("Your score is " + score);
  console.log(`Stats: ${gs.filter(g=>g<secret).length} too low, ${gs.filter(g=>g>secret).length} too high.`);
}
main();
