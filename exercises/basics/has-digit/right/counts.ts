function hasDigit(text: string): boolean {
  let digits = 0;
  for (const character of text) {
    if ("0123456789".includes(character)) digits++;
  }
  return digits > 0;
}
