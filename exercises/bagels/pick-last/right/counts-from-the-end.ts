function pickLast(list: number[]): void {
  const end = list.length - 1;
  const back = randomInt(0, end);
  if (back > 0) swap(list, end - back, end);
}
