let total = 0;
let count = 0;
let score = Number(prompt("Score? (-1 to stop)"));
while (score !== -1) {
  total += score;
  count++;
  score = Number(prompt("Score? (-1 to stop)"));
}
console.log(`Average: ${total / count}`);
