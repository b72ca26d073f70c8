function die(): number {
  let value = 0;
  while (value < 1 || value > 6) value = Math.floor(Math.random() * 8);
  return value;
}

function play(first: number, second: number, player: number, pot: number): void {
  console.log(`Player ${player} to play: the pot is ${pot}, player 1 has ${first}, player 2 has ${second}.`);
  let answer = "";
  do answer = prompt();
  while (!/^[rh]$/.test(answer));
  const other = player === 1 ? 2 : 1;
  if (answer === "r") {
    const roll = die();
    if (roll === 1) console.log(`You rolled a one, so the pot is empty. Over to player ${other}.`);
    else console.log(`You rolled ${roll}, so the pot is ${pot} + ${roll} = ${pot + roll}.`);
    play(first, second, roll === 1 ? other : player, roll === 1 ? 0 : pot + roll);
    return;
  }
  const before = player === 1 ? first : second;
  console.log(`The pot is ${pot}, so player ${player} has ${before} + ${pot} = ${before + pot}.`);
  if (before + pot >= 30) console.log(`And the winner is player ${player}.`);
  else play(player === 1 ? first + pot : first, player === 2 ? second + pot : second, other, 0);
}

play(0, 0, 1, 0);
