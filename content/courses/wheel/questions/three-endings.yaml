- id: goes-on-while
  kind: bug
  goal: It should count the rounds, and stop when the total reaches {{goal}} or no chances are left.
  values: { goal: [200, 300, 400, 700] }
  code: |
    const GOAL = {{goal}};
    let total = 0;
    let chances = 5;
    let rounds = 0;
    while (total < GOAL && chances > 0) {
      total += 100;
      chances -= 1;
      rounds += 1;
    }
    console.log(rounds);
  bug: { line: 5, text: "while (total < GOAL || chances > 0) {" }
  why: Either reason is enough to stop, so the loop goes on only while the total is below the goal and chances are left too. The two parts must be joined with `&&`.

- id: which-reason-stops-it
  kind: trace
  watch: [fuel, distance]
  lines: [5]
  values: { fuel: [2, 3, 6], finish: [30, 40] }
  code: |
    let fuel = {{fuel}};
    let distance = 0;
    while (distance < {{finish}} && fuel > 0) {
      fuel -= 1;
      distance += 10;
    }
  why: The loop ends as soon as one part of its condition is false, even if the other part is still true.
