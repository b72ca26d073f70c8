// Before the loop:

// What repeats:

