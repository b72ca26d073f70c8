function nightsToReach(start: number, goal: number): number {
  let nights = 0;
  for (let coins = start; coins < goal; coins += coins) {
    nights += 1;
  }
  return nights;
}
