- id: add-up-the-items
  kind: trace
  watch: [coins, total]
  lines: [4]
  values: { first: [2, 5, 10], last: [1, 4] }
  code: |
    const finds = [{{first}}, 3, {{last}}];
    let total = 0;
    for (const coins of finds) {
      total += coins;
    }
  why: "`coins` holds each item in turn, and never its index. `total` keeps what it had, and gains that item."

- id: filter-at-the-edge
  kind: predict
  values: { limit: [3, 5, 6] }
  code: |
    const kept: number[] = [];
    for (const n of [6, 3, 8, 5]) {
      if (n > {{limit}}) {
        kept.push(n);
      }
    }
    console.log(kept.join(" "));
  why: Only the items that are more than {{limit}} are pushed, so {{limit}} itself is left out. They keep their order.

- id: index-of-the-largest
  kind: bug
  goal: It should print the index of the largest score.
  values: { scores: ["4, 9, 6", "8, 3, 5", "5, 6, 9, 7"] }
  code: |
    const scores = [{{scores}}];
    let best = 0;
    for (let i = 1; i < scores.length; i++) {
      if (scores[i] > scores[best]) {
        best = i;
      }
    }
    console.log(best);
  bug: { line: 4, text: "  if (scores[i] > best) {" }
  why: "`best` is an index, and not a score. Compare each score with `scores[best]`."
