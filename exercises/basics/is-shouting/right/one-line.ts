function isShouting(text: string): boolean {
  return text === text.toUpperCase() && text !== text.toLowerCase();
}
