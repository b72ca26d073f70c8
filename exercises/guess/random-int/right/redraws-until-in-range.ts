function randomInt(min: number, max: number): number {
  while (true) {
    const drawn = min + Math.floor(Math.random() * (max - min + 2));
    if (drawn <= max) {
      return drawn;
    }
  }
}
