// expect: shuffle([1, 2]) should change the order of the array it was given, but it left it as it was, 40
// cause: The loop stops one place too soon, so the first two items never get their own swap.
/** Puts the items into a random order, in place. */
function shuffle(items: number[]): void {
  for (let place = items.length - 1; place > 1; place--) {
    const pick = randomInt(0, place);
    const saved = items[place];
    items[place] = items[pick];
    items[pick] = saved;
  }
}
