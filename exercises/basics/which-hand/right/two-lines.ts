// 1. Hide the coin.
const coin = Math.floor(Math.random() * 2) + 1;

// 2. Read a hand.
console.log("I have a coin.");
const text = prompt("Which hand?");
const hand: number = Number(text);

// 3. Say whether the player found the coin.
if (hand === coin) {
  console.log("You found it!");
} else {
  console.log("Bad luck.");
}

// 4. Say where the coin was.
console.log(`The coin was in hand ${coin}`);
