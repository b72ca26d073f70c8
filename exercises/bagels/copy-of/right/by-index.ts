function copyOf(old: string[]): string[] {
  const fresh: string[] = [];
  for (let i = 0; i < old.length; i++) {
    fresh[i] = old[i];
  }
  return fresh;
}
