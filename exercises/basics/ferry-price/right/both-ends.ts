function ferryPrice(age: number): number {
  if (age >= 18 && age <= 64) return 10;
  if (age >= 5 && age <= 17) return 4;
  if (age <= 4) return 0;
  return 6;
}
