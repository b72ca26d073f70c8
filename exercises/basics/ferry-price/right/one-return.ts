function ferryPrice(age: number): number {
  let price = 0;
  if (age > 4) price = 4;
  if (age > 17) price = 10;
  if (age > 64) price = 6;
  return price;
}
