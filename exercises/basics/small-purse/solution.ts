/** Returns how many of the coins fit in the purse. */
function coinsThatFit(coins: number): number {
  if (coins > 20) {
    return 20;
  }
  return coins;
}
