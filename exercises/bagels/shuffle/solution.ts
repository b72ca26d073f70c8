/** Puts the items into a random order, in place. */
function shuffle(items: number[]): void {
  for (let place = items.length - 1; place > 0; place--) {
    const pick = randomInt(0, place);
    const saved = items[place];
    items[place] = items[pick];
    items[pick] = saved;
  }
}
