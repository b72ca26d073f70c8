/** Returns a time of some minutes and seconds, in seconds. */
function toSeconds(minutes: number, seconds: number): number {
  const secondsPerMinute = 60;
  return minutes * secondsPerMinute + seconds;
}
