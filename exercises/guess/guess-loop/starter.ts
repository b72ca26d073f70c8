// The program picks a number and the player tries to find it.

// 1. Pick the secret.

// 2. Take guesses until one is right.
