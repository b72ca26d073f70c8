/** Returns one of first, first + gap, and so on up to last. */
function randomSpaced(first: number, last: number, gap: number): number {
  const mostJumps = (last - first) / gap;
  const jumps = randomInt(0, mostJumps);
  return first + jumps * gap;
}
