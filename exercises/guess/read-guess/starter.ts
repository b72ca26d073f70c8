// 2.1 Read a guess.
// Write readGuess here. Call it underneath, and print what it returns.
