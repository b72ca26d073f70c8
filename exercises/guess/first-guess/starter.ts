// 1. Pick the secret.
const secret = 42;

// 2.1 Read a guess.

// 2.4 Say high or low.
