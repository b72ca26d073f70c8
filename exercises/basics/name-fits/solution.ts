/** Returns whether a name has from 1 to 8 characters. */
function nameFits(name: string): boolean {
  return name.length >= 1 && name.length <= 8;
}
