function ferryPrice(age: number): number {
  if (age >= 65) {
    return 6;
  } else if (age >= 18) {
    return 10;
  } else if (age >= 5) {
    return 4;
  } else {
    return 0;
  }
}
