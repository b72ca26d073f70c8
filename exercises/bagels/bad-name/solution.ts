/** Returns whether the name is too short, is too long, or has a space. */
function isBadName(name: string): boolean {
  const wrongLength = name.length < 2 || name.length > 8;
  const hasSpace = name.includes(" ");
  return wrongLength || hasSpace;
}
