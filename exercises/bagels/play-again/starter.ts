// 3. Ask whether to play again.
// Write playAgain here, header and all.

// To test it, take the // away from this line.
// console.log(playAgain());
