// expect: should return 12
function parkingFee(minutes: number): number {
  return minutes <= 30 ? 0 : Math.ceil(minutes / 60) * 2;
}
