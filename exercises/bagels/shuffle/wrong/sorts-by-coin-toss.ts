// expect: too uneven to be luck
// cause: Sorting by a coin toss leaves items near where they began too often. Fill one place at a time with a fair pick.
// when: _.sort(); Math.random() - 0.5
function shuffle(items: number[]): void {
  items.sort(() => Math.random() - 0.5);
}
