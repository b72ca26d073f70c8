function swap(items: number[], a: number, b: number): void {
  const saved = items[a];
  items[a] = items[b];
  items[b] = saved;
}
function shuffle(items: number[]): void {
  for (let i = 1; i < items.length; i++) swap(items, i, Math.ceil(Math.random() * (i + 1)) - 1);
}
prompt("Ready?");
