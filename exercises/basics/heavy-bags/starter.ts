// 1. Start the count at 0.

// 2. Read the first weight.

// 3. While the weight is not 0:
//    3.1 If it is more than 20, add 1 to the count.
//    3.2 Read the next weight.

// 4. Print the count.

