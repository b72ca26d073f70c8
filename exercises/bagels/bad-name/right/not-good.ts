function isBadName(name: string): boolean {
  return !(name.length >= 2 && name.length <= 8 && !name.includes(" "));
}
