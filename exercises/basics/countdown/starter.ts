// Read the starting number.

// Print each number from there down to 1.

// Say lift off.

