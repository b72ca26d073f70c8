// expect: Printing only shows a value
// cause: The answer is printed, but not returned. Printing shows it to the player; only return hands it back to the code that called the function.
function randomInt(min: number, max: number): void {
  console.log(Math.floor(Math.random() * (max - min + 1)) + min);
}
