function ask(most: number): number {
  for (;;) {
    const n = Number(prompt(`Take up to ${most}. If you take the last stick, you win:`));
    if (n % 1 === 0 && n > 0 && n <= most) return n;
    console.log("That is not a move. You do not lose your turn.");
  }
}
function report(who: string, n: number, rest: number): void {
  console.log(`${who} ${n} ${n === 1 ? "stick" : "sticks"}, and that makes ${rest} sticks left.`);
}
function main(): void {
  let rest = 13;
  console.log("We begin with 13 sticks left.");
  for (let turn = 1; ; turn++) {
    console.log(`--- Turn ${turn} ---`);
    const yours = ask(Math.min(3, rest));
    rest -= yours;
    report("You take", yours, rest);
    if (rest === 0) return console.log("Well played. You win in " + turn + " turns!");
    const its = rest < 4 ? rest : 1 + Math.round(Math.random() * 2);
    rest -= its;
    report("The computer takes", its, rest);
    if (rest === 0) return console.log("You lose. Next time you may win!");
  }
}
main();
