// Print how many coins they find.

// Print how many they keep.

// Print how many each pirate gets.

