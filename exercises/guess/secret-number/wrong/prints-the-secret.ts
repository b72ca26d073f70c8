// expect: Printing only shows a value
// cause: The answer is printed, but not returned. Printing shows it to the player; only return hands it back to the code that called the function.
function chooseSecretNumber(): void {
  console.log(randomInt(1, 100));
}
