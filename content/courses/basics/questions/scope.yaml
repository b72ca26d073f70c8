- id: a-parameter-is-a-copy
  kind: predict
  values: { lives: [3, 5, 7], more: [1, 2] }
  code: |
    function heal(lives: number): void {
      lives += {{more}};
      console.log(lives);
    }

    let lives = {{lives}};
    heal(lives);
    console.log(lives);
  why: The parameter is a separate variable that holds a copy. The `lives` outside is still {{lives}}.

- id: local-starts-again
  kind: trace
  watch: [here, all]
  lines: [5]
  values: { a: [2, 3, 4], b: [5, 6] }
  code: |
    let all = 0;
    function find(coins: number): void {
      let here = 0;
      here += coins;
      all += coins;
    }
    find({{a}});
    find({{b}});
  why: Every call makes the local variable `here` again. The global variable `all` keeps its value between calls.

- id: let-hides-the-global
  kind: bug
  goal: It should set the global score to {{points}}, and print it.
  values: { points: [5, 8, 20] }
  code: |
    let score = 0;
    function setScore(points: number): void {
      score = points;
    }

    setScore({{points}});
    console.log(score);
  bug: { line: 3, text: "  let score = points;" }
  why: "`let` makes a new local variable, which shadows the global one. Without `let`, the line changes the global variable."
