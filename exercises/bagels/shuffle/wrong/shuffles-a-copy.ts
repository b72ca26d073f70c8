// expect: shuffle([1, 2, 3, 4, 5]) should change the order of the array it was given, but it left it as it
// cause: A copy is shuffled, and the caller's array stays as it was. Swap the items in the array that you were given.
/** Puts the items into a random order, in place. */
function shuffle(items: number[]): number[] {
  items = items.slice();
  for (let place = items.length - 1; place > 0; place--) {
    const pick = randomInt(0, place);
    const saved = items[place];
    items[place] = items[pick];
    items[pick] = saved;
  }
  return items;
}
