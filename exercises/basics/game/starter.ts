const ROOMS = 3;

// 0. Set up the variables.

// 1. Show the title.

// 2. Try rooms until the dragon wakes or none is left.

  // 2.1 Hide the dragon.

  // 2.2 Read a door.

  // 2.3 Say what is behind it.

    // 2.4 Collect the coins.

// 3. Count the gold.
