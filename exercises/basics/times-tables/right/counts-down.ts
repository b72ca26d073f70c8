function roll(low: number, high: number): number {
  return low + Math.floor(Math.random() * (high - low + 1));
}

function verdict(lead: number): string {
  if (lead === 0) return "That's a draw.";
  return lead > 0 ? "You win the duel!" : "You lose the duel!";
}

function main(): void {
  const points = [0, 0];
  let left = 6;
  do {
    console.log(`You have ${left} questions left.`);
    const x = roll(2, 9);
    const y = roll(2, 9);
    console.log(`What is ${x} X ${y}?`);
    const guess = Number(prompt("Your answer:"));
    if (Number.isInteger(guess) && guess / x === y) {
      points[0]++;
      console.log(`${x} X ${y} is ${guess}. Well done.`);
    } else {
      points[1]++;
      console.log(`Your answer is ${guess}. That is wrong.`);
      console.log(`The correct answer is ${x * y}.`);
    }
    left--;
  } while (left > 0);
  console.log(`You have ${points[0]} point(s).`);
  console.log(`The computer has ${points[1]} point(s).`);
  console.log(verdict(points[0] - points[1]));
}

main();
