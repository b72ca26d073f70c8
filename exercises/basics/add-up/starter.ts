// Set up the total.

// Read a bag.

// While it is not 0: add it to the total, and read the next.

// Print the total.

