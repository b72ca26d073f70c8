const count = Number(prompt("Players?"));
let best = 0;
let who = "";
for (let n = 1; n <= count; n++) {
  const player = prompt(`Name ${n}?`);
  const points = Number(prompt(`Points for ${player}?`));
  if (n === 1 || points > best) {
    best = points;
    who = player;
  }
}
console.log(`The winner is ${who}, with a top score of ${best}.`);
