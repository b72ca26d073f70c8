- id: fill-an-array
  kind: predict
  values: { first: [0, 1], stop: [3, 4, 5] }
  code: |
    const items: number[] = [];
    for (let n = {{first}}; n < {{stop}}; n++) {
      items.push(n);
    }
    console.log(items.join(" "));
    console.log(items.length);
  why: Each pass pushes one item. The loop starts at {{first}}, and stops before {{stop}}.

- id: digits-from-zero
  kind: bug
  goal: It should list the first {{count}} digits, starting from 0.
  values: { count: [3, 4, 6] }
  code: |
    const count = {{count}};
    const digits: number[] = [];
    for (let n = 0; n < count; n++) {
      digits.push(n);
    }
    console.log(digits.join(" "));
  bug: { line: 3, text: "for (let n = 0; n <= count; n++) {" }
  why: A list that starts from 0 must stop before `count`, or it has one item too many.
