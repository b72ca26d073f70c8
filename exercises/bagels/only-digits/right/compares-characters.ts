function isOnlyDigits(text: string): boolean {
  for (let i = 0; i < text.length; i++) {
    if (text[i] < "0" || text[i] > "9") return false;
  }
  return text.length > 0;
}
