/** Returns how many nights of doubling it takes to reach the goal. */
function nightsToReach(start: number, goal: number): number {
  let coins = start;
  let nights = 0;
  while (coins < goal) {
    coins = coins * 2;
    nights++;
  }
  return nights;
}
