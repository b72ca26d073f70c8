function nameFits(name: string): boolean {
  if (name === "") {
    return false;
  }
  return name.length < 9;
}
