function shuffle(items: number[]): void {
  const hat = items.splice(0);
  while (hat.length > 0) {
    items.push(hat.splice(randomInt(1, hat.length) - 1, 1)[0]);
  }
}
