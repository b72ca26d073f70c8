// Read the number of coins.

// Print the share.

// Print what is left over.

