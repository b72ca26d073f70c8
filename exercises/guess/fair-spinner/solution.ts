/** Returns 1, 2 or 3, each equally often. */
function spin(): number {
  const share = Math.floor(Math.random() * 3);
  return share + 1;
}
