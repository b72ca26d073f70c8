const between = (below: number, above: number): number => Math.round((below + above) / 2);
function search(below: number, above: number, count: number): string {
  if (above - below < 2) return `Impossible: nothing is above ${below} and below ${above}.`;
  const n = between(below, above);
  switch (prompt(`Guess ${count} of 7: my guess is ${n}. Say if my guess is low, high or right.`)) {
    case "low":
      return search(n, above, count + 1);
    case "high":
      return search(below, n, count + 1);
    case "right":
      return `My guess is right. I found it in ${count} ${count === 1 ? "try" : "tries"}.`;
    default:
      return search(below, above, count);
  }
}
console.log(search(0, 101, 1));
