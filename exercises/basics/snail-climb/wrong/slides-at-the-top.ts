// expect: showClimb(10, 4, 2) should say "climbs to" with 4, 6, 8, 10, but it said it with 4, 6, 8, 10, 12
// cause: The snail slides before the loop tests its height, even on the day when it reaches the goal. It should slide only if it is still below the goal.
function showClimb(goal: number, up: number, down: number): void {
  let height = 0;
  let days = 0;
  while (height < goal) {
    height += up;
    days++;
    console.log(`The snail climbs to ${height}.`);
    height -= down;
  }
  console.log(`It takes ${days} days.`);
}
