// 0. Set up the variables.

// 1. Pick the secret.
const secret = Math.floor(Math.random() * 100) + 1;

// 2. Take guesses until one is right.

  // 2.1 Read a guess.

  // 2.4 Say high or low.
