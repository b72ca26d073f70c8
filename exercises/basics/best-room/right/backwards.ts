function bestRoom(coins: number[]): number {
  let best = coins.length;
  for (let room = coins.length; room >= 1; room--) {
    if (coins[room - 1] >= coins[best - 1]) best = room;
  }
  return best;
}
