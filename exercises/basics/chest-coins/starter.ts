// 1. Pick a whole number from 10 to 20.

// 2. Say how many coins the chest holds.

