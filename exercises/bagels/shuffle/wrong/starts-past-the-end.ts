// expect: shuffle([1, 2, 3, 4, 5]) should leave the same items in the array, but it left [5, 4, 1, 2
// cause: The loop starts one place past the end of the array. The last place is the length minus 1.
/** Puts the items into a random order, in place. */
function shuffle(items: number[]): void {
  for (let place = items.length; place > 0; place--) {
    const pick = randomInt(0, place);
    const saved = items[place];
    items[place] = items[pick];
    items[pick] = saved;
  }
}
