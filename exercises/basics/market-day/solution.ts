// Ask for the gold.
let gold = Number(prompt("How much gold?"));

// Read the first price.
let price = Number(prompt("Price? (0 to stop)"));

// While the price is not 0:
while (price !== 0) {
  // Take the price away from the gold.
  gold -= price;
  // Read the next price.
  price = Number(prompt("Price? (0 to stop)"));
}

// Print the gold that is left.
console.log(`Gold left: ${gold}`);
