// 1. Hide the coin.
const coin = Math.floor(Math.random() * 2) + 1;

// 2. (What is the missing step?)


// 3. Say whether the player found the coin.
if (hand === coin) {
  console.log("You found it!");
} else {
  console.log("Bad luck.");
}

// 4. Say where the coin was.
console.log(`The coin was in hand ${coin}`);
