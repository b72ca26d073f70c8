// expect: After the answer "0", the program should say "total is 17", but it said "total is 2"
// cause: This counts the bags. Add the coins in each one.
let total = 0;
let coins = Number(prompt("Coins in the bag?"));
while (coins !== 0) {
  total = total + 1;
  coins = Number(prompt("Coins in the bag?"));
}
console.log(`The total is ${total}`);
