function nameFits(name: string): boolean {
  const size = name.length;
  if (size === 0 || size > 8) {
    return false;
  } else {
    return true;
  }
}
