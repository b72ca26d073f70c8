// expect: 1 at index 0 and 2 others never came up
// cause: An item can never stay where it is, so some orders never come up. The place in hand must be one of the choices.
/** Puts the items into a random order, in place. */
function shuffle(items: number[]): void {
  for (let place = items.length - 1; place > 0; place--) {
    const pick = randomInt(0, place - 1);
    const saved = items[place];
    items[place] = items[pick];
    items[pick] = saved;
  }
}
