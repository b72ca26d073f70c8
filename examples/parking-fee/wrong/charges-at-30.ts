// expect: parkingFee(30) should return 0
function parkingFee(minutes: number): number {
  return minutes < 30 ? 0 : Math.min(Math.ceil(minutes / 60) * 2, 12);
}
