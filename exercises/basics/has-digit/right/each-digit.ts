function hasDigit(text: string): boolean {
  for (const digit of "0123456789") {
    if (text.includes(digit)) {
      return true;
    }
  }
  return false;
}
