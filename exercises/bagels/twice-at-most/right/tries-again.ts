function getDoubleSecret(): string {
  const text = String(randomInt(0, 9999)).padStart(4, "0");
  return /(.).*\1.*\1/.test(text) ? getDoubleSecret() : text;
}
