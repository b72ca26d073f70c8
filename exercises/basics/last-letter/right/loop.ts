function lastLetter(w: string): string {
  let last = "";
  for (const c of w) last = c;
  return last.toUpperCase();
}
