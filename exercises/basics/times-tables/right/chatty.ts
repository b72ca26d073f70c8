let mine = 0;
let its = 0;

function pick(): number {
  let number = 0;
  while (number < 2) number = Math.floor(Math.random() * 10);
  return number;
}

function round(count: number): void {
  const a = pick();
  const b = pick();
  console.log(`Question ${count} of 6. If you are wrong, the computer gets the point.`);
  const typed = prompt(`${a} times ${b} = ?`);
  if (Number(typed) === a * b) {
    mine++;
    console.log(`Well done, the answer is ${a * b}! You win a point.`);
  } else {
    its++;
    console.log(`Sorry, ${typed} is wrong. The right answer is ${a} x ${b} = ${a * b}. You lose this one.`);
  }
  console.log(`So far you have ${mine} points and the computer has ${its} points.`);
}

console.log("I ask things like 10 x 10. Get more than half right and you win the duel. Three each is a draw.");
for (let count = 1; count <= 6; count++) round(count);
console.log(`You got ${mine} right and ${its} wrong.`);
if (mine === its) console.log("Nobody wins: it's a draw.");
else if (mine > its) console.log("Well done, you win the duel!");
else console.log("The computer wins, so you lose the duel.");
