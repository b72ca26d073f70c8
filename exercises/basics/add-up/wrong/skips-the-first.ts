// expect: After the answer "0", the program should say "total is 17", but it said "total is 12"
// cause: The next bag is read before this one is added, so the first is lost. Add, then read.
let total = 0;
let coins = Number(prompt("Coins in the bag?"));
while (coins !== 0) {
  coins = Number(prompt("Coins in the bag?"));
  total = total + coins;
}
console.log(`The total is ${total}`);
