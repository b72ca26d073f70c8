- id: settle-from-the-end
  kind: trace
  watch: [index, saved]
  lines: [4]
  values: { items: ["5, 6, 7, 8", "2, 9, 4, 1", "3, 0, 8, 6"] }
  code: |
    const items = [{{items}}];
    for (let index = 3; index > 0; index--) {
      // Pretend that the pick is always 0.
      const saved = items[0];
      items[0] = items[index];
      items[index] = saved;
    }
  why: Each pass swaps the first item with the item at `index`. So the next pass finds a different item at index 0.

- id: may-stay
  kind: choose
  values: { items: ["5, 6, 7", "5, 6, 7, 8", "1, 2, 3, 4, 5"] }
  code: |
    // The picks of a fair shuffle.
    const items = [{{items}}];
    for (let i = items.length - 1; i > 0; i--) {
      console.log("Settle", i, "from 0 to", ___);
    }
  options: ["i", "i - 1", "items.length - 1"]
  why: A fair shuffle picks from the items that are not settled yet. That includes the item at `i`, which may stay where it is.
