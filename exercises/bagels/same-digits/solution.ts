/** Returns the characters of the text, in order. */
function sortText(text: string): string {
  const characters = text.split("");
  characters.sort();
  return characters.join("");
}

/** Returns whether the two strings differ only in their order. */
function hasSameDigits(first: string, second: string): boolean {
  return sortText(first) === sortText(second);
}
