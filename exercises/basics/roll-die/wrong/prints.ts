// expect: ?
// cause: The answer is printed, but not returned. Only return hands it back to the code that called the function.
function rollDie(sides: number): number {
  console.log(Math.floor(Math.random() * sides) + 1);
}
