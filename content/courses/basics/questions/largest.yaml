- id: best-so-far-rows
  kind: trace
  watch: [score, best]
  lines: [7]
  values: { times: [3, 4, 7] }
  code: |
    let best = {{times}};
    for (let n = 2; n <= 5; n++) {
      const score = (n * {{times}}) % 10;
      if (score > best) {
        best = score;
      }
      console.log(score, best);
    }
  why: "`best` changes only when a score is larger than it. So it never goes down."

- id: zero-beats-them-all
  kind: bug
  goal: It should print the lower of the two prices.
  values: { first: [4, 7, 9], second: [5, 8] }
  code: |
    const first = {{first}};
    const second = {{second}};
    let lowest = first;
    if (second < lowest) {
      lowest = second;
    }
    console.log(lowest);
  bug: { line: 3, text: "let lowest = 0;" }
  why: No price is less than 0, so a starting value of 0 always wins. Start with the first real value.

- id: beats-the-best-so-far
  kind: choose
  values: { first: [7, 8, 9], third: [4, 6] }
  code: |
    let largest = {{first}};
    const second = 2;
    const third = {{third}};
    if (second > largest) {
      largest = second;
    }
    if (___) {
      largest = third;
    }
    console.log(largest);
  options: ["third > largest", "third > second", "third > 0", "third < largest"]
  why: Compare each new number with the largest so far. {{third}} beats the number before it, but it does not beat {{first}}.
