console.log("8 pirates land on an island. They find 7 chests!");
console.log("In all, they find", 7 * 48 + 35, "coins.");
console.log("A sail costs 59 coins, so they keep", 7 * 48 - (59 - 35), "of them.");
console.log("Each pirate gets", (7 * 48 - 24) / 8, "coins, and goes home happy.");
