/** Prints a snail's climb, day by day, and how long it takes. */
function showClimb(goal: number, up: number, down: number): void {
  let height = up;
  let days = 1;
  console.log(`The snail climbs to ${height}.`);
  while (height < goal) {
    height -= down;
    height += up;
    days++;
    console.log(`The snail climbs to ${height}.`);
  }
  console.log(`It takes ${days} days.`);
}
