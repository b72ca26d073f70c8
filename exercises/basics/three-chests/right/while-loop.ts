let left = 3;
let sum = 0;
while (left > 0) {
  sum += Number(prompt("Coins?"));
  console.log(`So far the total is ${sum}.`);
  left--;
}
