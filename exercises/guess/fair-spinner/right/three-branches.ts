function spin(): number {
  const fraction = Math.random();
  if (fraction < 1 / 3) return 1;
  if (fraction < 2 / 3) return 2;
  return 3;
}
