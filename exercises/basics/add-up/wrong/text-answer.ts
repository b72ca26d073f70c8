// expect: After the answer "0", the program should end, but it asked another question
// cause: The answer is still text. Turn it into a number with Number(...) first.
let total = 0;
let coins = (prompt("Coins in the bag?"));
while (coins !== 0) {
  total = total + coins;
  coins = (prompt("Coins in the bag?"));
}
console.log(`The total is ${total}`);
