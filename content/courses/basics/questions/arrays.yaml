- id: push-then-read
  kind: predict
  values: { added: [5, 7, 9], index: [1, 2] }
  code: |
    const finds = [4, 8];
    finds.push({{added}});
    console.log(finds.length);
    console.log(finds[{{index}}]);
  why: "`push` adds {{added}} to the end, so there are 3 items. Their indexes are 0, 1 and 2."

- id: item-is-replaced
  kind: predict
  values: { index: [0, 1, 2], value: [7, 9] }
  code: |
    const scores = [3, 5, 2];
    scores[{{index}}] = {{value}};
    console.log(scores.join(" "));
  why: The {{value}} replaces the item at index {{index}}, counting from 0. The other items do not move.

- id: last-item-of-an-array
  kind: choose
  values: { thing: ['"key"', '"coat"', '"apple"'] }
  code: |
    const bag = ["map", "rope"];
    bag.push({{thing}});
    console.log(___);
  options: ["bag[bag.length - 1]", "bag[bag.length]", "bag.length - 1", "bag[1]"]
  why: The last index is 1 less than the length. Put that index in square brackets to get the item.

- id: collects-only-one
  kind: bug
  goal: It should list {{count}} numbers, starting at 10 and going up by 10 each time.
  values: { count: [3, 4, 5] }
  code: |
    const count = {{count}};
    const tens: number[] = [];
    for (let n = 1; n <= count; n++) {
      tens.push(n * 10);
    }
    console.log(tens.join(" "));
  bug: { line: 4, text: "  tens[0] = n * 10;" }
  why: Storing at index 0 replaces the same item each time. `push` adds a new item to the end.
