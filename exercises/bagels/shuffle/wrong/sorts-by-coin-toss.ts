// expect: In 1500 tries, [1, 2, 3] came up 384 times, but [2, 3, 1] came up 173 times
// cause: Sorting by a coin toss leaves items near where they began too often. Fill one place at a time with a fair pick.
function shuffle(items: number[]): void {
  items.sort(() => Math.random() - 0.5);
}
