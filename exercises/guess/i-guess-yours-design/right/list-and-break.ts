// Gives every number up to the last. Example: upTo(3) gives [1, 2, 3]
function upTo(last: number): number[] {
  // To do.
  return [1];
}

// Gives the numbers that still fit. Example: keep([1, 2, 3], 2, "low") gives [3]
function keep(numbers: number[], guess: number, reply: string): number[] {
  // To do.
  return [];
}

// 1. List the numbers. (rule 1)
let numbers = upTo(100);
// 2. Keep guessing.
for (let count = 1; count <= 7; count++) {
  // 2.1 Try the middle item, and ask about it. (rules 2 and 4)
  const guess = numbers[Math.floor(numbers.length / 2)];
  const reply = prompt(`My guess is ${guess}.`);
  // 2.2 Leave after a right guess. (rule 5)
  if (reply === "right") break;
  // 2.3 Cross numbers out, and leave if all are gone. (rules 3 and 6)
  numbers = keep(numbers, guess, reply);
  if (numbers.length === 0) break;
}
