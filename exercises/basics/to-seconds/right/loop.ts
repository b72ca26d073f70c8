function toSeconds(minutes: number, seconds: number): number {
  let total = seconds;
  for (let minute = 1; minute <= minutes; minute++) {
    total += 60;
  }
  return total;
}
