// The program has a secret number, and the player gets one guess.

// 1. Pick the secret.
const secret = 42;
