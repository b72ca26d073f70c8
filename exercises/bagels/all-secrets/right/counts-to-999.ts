function listSecrets(): string[] {
  const all = Array.from({ length: 1000 }, (_, n) => String(n).padStart(3, "0"));
  return all.filter((text) => new Set(text).size === 3);
}
