// 1. Ask how many coins are in the purse.

// 2. Double the coins, and print them for the morning.

// 3. Take away 3 coins, and print them for noon.

// 4. Double the coins, and print them for the evening.

