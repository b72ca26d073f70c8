function parkingFee(minutes: number): number {
  if (minutes <= 30) return 0;
  return Math.min(Math.ceil(minutes / 60) * 2, 12);
}
