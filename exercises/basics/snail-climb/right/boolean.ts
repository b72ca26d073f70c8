function showClimb(goal: number, up: number, down: number): void {
  console.log(`The snail wants to climb to ${goal} metres.`);
  let height = 0;
  let day = 0;
  let finished = false;
  while (!finished) {
    day++;
    height += up;
    console.log(`Day ${day}: it climbs to ${height} metres`);
    if (height >= goal) {
      finished = true;
    } else {
      height -= down;
      console.log(`Night ${day}: it slides down to ${height} metres`);
    }
  }
  console.log("Well done, snail! It takes", day, "days in all.");
}
