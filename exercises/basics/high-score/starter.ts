// 1. Read the best score so far.

// 2. Read the player's score.

// 3. Say whether it is a new record.

