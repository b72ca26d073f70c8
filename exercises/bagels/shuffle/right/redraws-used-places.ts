function shuffle(items: number[]): void {
  const copy = items.slice();
  const used: number[] = [];
  while (used.length < copy.length) {
    const pick = randomInt(0, copy.length - 1);
    if (!used.includes(pick)) {
      items[used.length] = copy[pick];
      used.push(pick);
    }
  }
}
