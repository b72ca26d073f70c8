function parkingFee(minutes: number): number {
  let fee = 0;
  for (let paid = 0; paid < minutes && fee < 12; paid += 60) fee += 2;
  return minutes > 30 ? fee : 0;
}
