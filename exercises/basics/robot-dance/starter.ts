// Define the function march here.


// Define the function spin here.


// 1. Ask how many moves the dance has.

// 2. For each move, spin or march.

// 3. Do the extra spin.
