// expect: shuffle([1, 2, 3, 4, 5]) should leave the same items in the array, but it left [1, 1, 1, 2, 3]
// cause: The swap writes over an item before it has been saved. Keep it in a spare variable first.
/** Puts the items into a random order, in place. */
function shuffle(items: number[]): void {
  for (let place = items.length - 1; place > 0; place--) {
    const pick = randomInt(0, place);
    items[place] = items[pick];
    items[pick] = items[place];
  }
}
