function getTimeBonus(seconds: number): number {
  if (seconds > 120) return 0;
  if (seconds < 31) return 10;
  return Math.floor((130 - seconds) / 10);
}
console.log(getTimeBonus(31), "should be 9");
