function canFollow(a: string, b: string): boolean {
  return b.length > 2 && a !== b && b[0] === a[a.length - 2] && b[1] === a[a.length - 1];
}
