- id: first-true-branch
  kind: predict
  values: { score: [2, 5, 20, 60] }
  code: |
    const score = {{score}};
    if (score >= 5) {
      console.log("Good");
    } else if (score >= 20) {
      console.log("Great");
    } else {
      console.log("Try again");
    }
    if (score >= 50) {
      console.log("Prize");
    }
  why: A chain runs only the branch of its first true condition, so `Great` can never be printed. The last `if` is a new choice, so it is always tried.

- id: chain-needs-else
  kind: bug
  goal: It should print only one line. Above 30 degrees it is hot, from 16 to 30 it is warm, and below that it is cold.
  values: { degrees: [31, 35, 40] }
  code: |
    const degrees = {{degrees}};
    if (degrees > 30) {
      console.log(degrees, "is hot");
    } else if (degrees > 15) {
      console.log(degrees, "is warm");
    } else {
      console.log(degrees, "is cold");
    }
  bug: { line: 4, text: "} if (degrees > 15) {" }
  why: Without `else`, the second `if` starts a new choice, so it is tried even after the first branch has run.

- id: inner-if-is-skipped
  kind: predict
  values: { keys: [0, 1], coins: [2, 8] }
  code: |
    const keys = {{keys}};
    const coins = {{coins}};
    if (keys > 0) {
      console.log("Enter");
      if (coins > 5) {
        console.log("Buy");
      }
    } else {
      console.log("Wait");
    }
  why: The inner `if` is tried only when the block around it runs. The `else` belongs to the outer `if`.
