// expect: Printing only shows a value
function chooseSecretNumber(): void {
  console.log(randomInt(1, 100));
}
