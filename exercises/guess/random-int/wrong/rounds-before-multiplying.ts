// expect: It was 1 every time
// cause: The fraction is rounded down before it is multiplied, and that always gives 0. Move the closing parenthesis so that Math.floor goes around the multiplication too.
// when: Math.floor(Math.random())
function randomInt(min: number, max: number): number {
  return Math.floor(Math.random()) * (max - min + 1) + min;
}
