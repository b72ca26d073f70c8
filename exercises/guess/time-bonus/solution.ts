const FULL_BONUS = 10;

/** Returns the bonus for a game that took this many seconds. */
function getTimeBonus(seconds: number): number {
  if (seconds <= 30) {
    return FULL_BONUS;
  }
  // 31 to 40 seconds lose 1, 41 to 50 lose 2, and so on.
  const lost = Math.floor((seconds - 21) / 10);
  if (lost > FULL_BONUS) {
    return 0;
  }
  return FULL_BONUS - lost;
}
