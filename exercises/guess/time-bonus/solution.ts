const FULL_BONUS = 10;
const FREE_SECONDS = 30;
const SECONDS_A_POINT = 10;

/** Returns the bonus for a game that took this many seconds. */
function getTimeBonus(seconds: number): number {
  if (seconds <= FREE_SECONDS) {
    return FULL_BONUS;
  }
  const extra = seconds - FREE_SECONDS;
  // 1 to 10 extra seconds lose 1, 11 to 20 lose 2, and so on.
  const lost = Math.floor((extra - 1) / SECONDS_A_POINT) + 1;
  if (lost > FULL_BONUS) {
    return 0;
  }
  return FULL_BONUS - lost;
}
