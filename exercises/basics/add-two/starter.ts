// Read the first bag.

// Read the second bag.

// Print the total.

