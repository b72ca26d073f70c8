function hasDigit(text: string): boolean {
  for (let digit = 0; digit <= 9; digit++) {
    if (text.includes(`${digit}`)) return true;
  }
  return false;
}
