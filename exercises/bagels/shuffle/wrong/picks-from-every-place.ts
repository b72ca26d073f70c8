// expect: too uneven to be luck
// cause: Each item is swapped with any place at all, which makes some orders more likely than others. Pick only among the places that are not settled yet.
/** Puts the items into a random order, in place. */
function shuffle(items: number[]): void {
  for (let place = items.length - 1; place >= 0; place--) {
    const pick = randomInt(0, items.length - 1);
    const saved = items[place];
    items[place] = items[pick];
    items[pick] = saved;
  }
}
