// expect: After the answer "0", the program should say "total is 17", but it said "total is 18"
// cause: Before any bag is counted, the total should be 0.
let total = 1;
let coins = Number(prompt("Coins in the bag?"));
while (coins !== 0) {
  total = total + coins;
  coins = Number(prompt("Coins in the bag?"));
}
console.log(`The total is ${total}`);
