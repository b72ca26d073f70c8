// 1. Ask how many echoes there are.

// 2. Start a counter.

// 3. While there is another echo to print:
//    3.1 Print hello.
//    3.2 Change the counter.

// 4. Print silence.

