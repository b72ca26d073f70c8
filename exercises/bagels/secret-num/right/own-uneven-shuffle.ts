function shuffle(items: string[]): string[] {
  return items.sort(() => Math.random() - 0.5);
}
function getSecretNum(numDigits: number): string {
  return shuffle("0123456789".split("")).join("").substring(0, numDigits);
}
