function pick(from: number, to: number, spare: number): number {
  const room = 2 ** spare - 1;
  const least = Math.max(from, to - room);
  const most = Math.min(to, from + room);
  return least + Math.floor(Math.random() * (most - least + 1));
}
function isReply(text: string): boolean {
  return text === "low" || text === "high" || text === "right";
}
let from = 1;
let to = 100;
for (let turn = 1; turn <= 7; turn++) {
  const n = pick(from, to, 7 - turn);
  let text = "";
  do {
    console.log("Hmm... the computer's guess is", n);
    text = prompt("Well?");
  } while (!isReply(text));
  if (text === "right") {
    console.log("The computer found it in", turn, "guesses.");
    break;
  }
  if (text === "high") to = n - 1;
  if (text === "low") from = n + 1;
  if (from > to) {
    console.log("You cheated, that's impossible");
    break;
  }
}
