// Print how many coins they find.

// Print how many each pirate gets.

