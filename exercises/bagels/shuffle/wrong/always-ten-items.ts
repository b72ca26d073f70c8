// expect: shuffle([1, 2, 3, 4, 5]) should leave the same items in the array, but it left [4, undefined
// cause: The shuffle only works for ten items. Use the length of the array.
/** Puts the items into a random order, in place. */
function shuffle(items: number[]): void {
  for (let place = 9; place > 0; place--) {
    const pick = randomInt(0, place);
    const saved = items[place];
    items[place] = items[pick];
    items[pick] = saved;
  }
}
