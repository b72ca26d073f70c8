/** Returns the price of the ferry for a person of this age. */
function ferryPrice(age: number): number {
  if (age < 5) {
    return 0;
  }
  if (age < 18) {
    return 4;
  }
  if (age < 65) {
    return 10;
  }
  return 6;
}
