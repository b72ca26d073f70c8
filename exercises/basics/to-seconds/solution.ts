/** Returns a time of some minutes and seconds, in seconds. */
function toSeconds(minutes: number, seconds: number): number {
  return minutes * 60 + seconds;
}
