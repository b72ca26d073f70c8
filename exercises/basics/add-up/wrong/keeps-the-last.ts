// expect: After the answer "0", the program should say "total is 17", but it said "total is 12"
// cause: Each bag replaces the total. Add it to what the total already holds.
let total = 0;
let coins = Number(prompt("Coins in the bag?"));
while (coins !== 0) {
  total = coins;
  coins = Number(prompt("Coins in the bag?"));
}
console.log(`The total is ${total}`);
