- id: highest-index
  kind: choose
  values: { prizes: ["100, 500, 900", "0, 200, 300, 700", "50, 400"] }
  code: |
    const prizes = [{{prizes}}];
    // The highest index that a random pick may use:
    const highest = ___;
    console.log(prizes[highest]);
  options: ["prizes.length - 1", "prizes.length", "prizes[prizes.length - 1]"]
  why: The random number is an index. The indexes go from 0 to one less than the length.

- id: fraction-to-item
  kind: predict
  values: { fraction: ["0.1", "0.3", "0.6", "0.9"] }
  code: |
    const prizes = [0, 100, 500, 900];
    // This stands in for a random fraction.
    const fraction = {{fraction}};
    const index = Math.floor(fraction * prizes.length);
    console.log(index);
    console.log(prizes[index]);
  why: The fraction picks an index from 0 to 3. The prize is the item at that index.
