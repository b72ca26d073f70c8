function hasDigit(text: string): boolean {
  let isFound = false;
  for (const character of text) {
    isFound = isFound || (character >= "0" && character <= "9");
  }
  return isFound;
}
