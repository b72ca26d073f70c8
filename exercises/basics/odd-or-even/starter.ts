// 1. Read a number.

// 2. Say whether it is even or odd.

