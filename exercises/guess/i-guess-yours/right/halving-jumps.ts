function ask(n: number, first: boolean): string {
  console.log(`My ${first ? "first" : "new"} guess is... ${n}`);
  let reply = prompt("?");
  while (!/^(low|high|right)$/.test(reply)) reply = prompt("Three words only: low, high, right.");
  return reply;
}
function play(): number {
  let known = 0;
  let count = 0;
  for (let jump = 64; jump >= 1; jump /= 2) {
    if (known + jump > 100) continue;
    count++;
    const reply = ask(known + jump, count === 1);
    if (reply === "right") return count;
    if (reply === "low") known += jump;
  }
  return 0;
}
const result = play();
console.log(result > 0 ? `Found it in only ${result} guesses, out of 7.` : "That is impossible.");
