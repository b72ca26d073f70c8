function count(results: string[], wanted: string): number {
  let total = 0;
  for (const result of results) {
    if (result === wanted) total++;
  }
  return total;
}

function ask(): string {
  const answer = prompt("> ");
  return ["rock", "paper", "scissors"].includes(answer) ? answer : ask();
}

function main(): void {
  const results: string[] = [];
  let isOver = false;
  while (!isOver) {
    console.log(`You have ${count(results, "W")}. Computer has ${count(results, "L")}.`);
    const player = ask()[0];
    const computer = ["paper", "scissors", "rock"][Math.floor(Math.random() * 300) % 3];
    console.log("Computer picks: " + computer);
    if (player === computer[0]) {
      console.log("DRAW");
    } else if (["rs", "sp", "pr"].includes(player + computer[0])) {
      console.log("YOU WIN :)");
      results.push("W");
    } else {
      console.log("YOU LOSE :(");
      results.push("L");
    }
    isOver = count(results, "W") === 3 || count(results, "L") === 3;
  }
  console.log(`You have ${count(results, "W")}. Computer has ${count(results, "L")}.`);
  console.log(count(results, "W") === 3 ? "You are the champion" : "Computer is the champion");
}

main();
