function coinsThatFit(found: number): number {
  let kept = 20;
  if (found < 20) {
    kept = found;
  }
  return kept;
}
