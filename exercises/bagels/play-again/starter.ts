// 3. Ask whether to play again.
// Write playAgain here, with its header.

// To test it, delete the // before the next line.
// console.log(playAgain());
