const SECONDS_IN_A_MINUTE = 60;
function toSeconds(m: number, s: number): number {
  const fromMinutes = m * SECONDS_IN_A_MINUTE;
  return s + fromMinutes;
}
console.log(toSeconds(2, 5));
