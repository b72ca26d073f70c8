function getNewSecret(): string {
  const text = String(randomInt(100, 999));
  return new Set(text).size === 3 ? text : getNewSecret();
}
