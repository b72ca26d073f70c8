function parkingFee(minutes: number): number {
  // Your code goes here.
  return 0;
}
