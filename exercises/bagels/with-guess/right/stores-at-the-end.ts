function withGuess(old: string[], next: string): string[] {
  const longer = copyOf(old);
  longer[old.length] = next;
  return longer;
}
