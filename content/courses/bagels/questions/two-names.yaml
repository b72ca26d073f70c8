- id: second-name
  kind: predict
  values: { item: [5, 8, 9], name: [a, b, c] }
  code: |
    const a = [1, 2];
    const b = a;
    const c = [1, 2];
    {{name}}.push({{item}});
    console.log(a.join(" "));
    console.log(c.join(" "));
  why: "`a` and `b` are two names for one array, so a push through either shows in `a`. `c` is a separate array."

- id: own-array
  kind: bug
  goal: It should print one win, and then one loss.
  values: { win: [7, 8, 9] }
  code: |
    const wins: number[] = [];
    const losses: number[] = [];
    wins.push({{win}});
    losses.push(2);
    console.log("Wins:", wins.join(" "));
    console.log("Losses:", losses.join(" "));
  bug: { line: 2, text: "const losses: number[] = wins;" }
  why: An `=` does not copy an array. `losses` needs square brackets, to get an array of its own.
