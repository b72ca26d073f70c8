// 1. Read the first time.

// 2. Remember it as the fastest so far.

// 3. While the time is not 0:
//    3.1 If it beats the fastest so far, remember it.
//    3.2 Read the next time.

// 4. Print the fastest.

