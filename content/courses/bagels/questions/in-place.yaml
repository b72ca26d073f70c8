- id: array-and-number
  kind: predict
  values: { start: [3, 5, 8] }
  code: |
    function change(items: number[], n: number): void {
      items[0] = items[0] + 1;
      n = n + 1;
    }
    const list = [{{start}}];
    let count = {{start}};
    change(list, count);
    console.log(list[0], count);
  why: "`items` is another name for the caller's array, so that change stays. `n` is a separate variable, so `count` does not change."

- id: finish-the-swap
  kind: choose
  values: { first: [1, 4, 7], second: [2, 9] }
  code: |
    const items = [{{first}}, {{second}}];
    const saved = items[0];
    items[0] = items[1];
    ___
    console.log(items.join(" "));
  options: ["items[1] = saved;", "items[1] = items[0];", "items[0] = saved;"]
  why: By then, the {{first}} in the array has been written over. Only `saved` still has it.
