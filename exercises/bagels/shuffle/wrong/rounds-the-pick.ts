// expect: too uneven to be luck
// cause: Math.round gives the two ends only half a share each. Use randomInt, or Math.floor.
/** Puts the items into a random order, in place. */
function shuffle(items: number[]): void {
  for (let place = items.length - 1; place > 0; place--) {
    const pick = Math.round(Math.random() * place);
    const saved = items[place];
    items[place] = items[pick];
    items[pick] = saved;
  }
}
