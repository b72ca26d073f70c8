function parkingFee(minutes: number): number {
  if (minutes > 300) return 12;
  if (minutes > 30) return 2 * Math.floor((minutes + 59) / 60);
  return 0;
}
