// expect: parkingFee(45) should return 2
function parkingFee(minutes: number): number {
  return minutes <= 30 ? 0 : Math.min(Math.floor(minutes / 60) * 2, 12);
}
