const banked: number[][] = [[], []];
const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);

let turns = 0;
for (; Math.max(...banked.map(sum)) < 30; turns++) {
  const player = turns % 2;
  const rolls: number[] = [];
  console.log(`--- Turn ${turns + 1} ---`);
  while (!rolls.includes(1)) {
    console.log(`Rolls this turn: ${rolls.join(", ") || "none"}`);
    console.log(`Your pot is ${sum(rolls)} (player 1 has ${sum(banked[0])}; player 2 has ${sum(banked[1])})`);
    const answer = prompt(`Player ${player + 1} to play, r or h?`);
    if (answer === "h") {
      banked[player].push(sum(rolls));
      console.log(`Player ${player + 1} now has ${sum(banked[player])}.`);
      break;
    }
    if (answer !== "r") continue;
    rolls.push(Math.trunc(Math.random() * 6 + 1));
    console.log(`Player ${player + 1} rolled ${rolls.at(-1)}`);
  }
}
console.log(`After ${turns} turns, the winner is player ${((turns - 1) % 2) + 1}. Thanks for playing!`);
