// expect: Printing only shows a value
function randomInt(min: number, max: number): void {
  console.log(Math.floor(Math.random() * (max - min + 1)) + min);
}
