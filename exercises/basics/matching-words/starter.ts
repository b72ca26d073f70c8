// Before the loop:

// What repeats:

// After the loop:

