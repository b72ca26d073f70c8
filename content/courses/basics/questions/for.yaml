- id: for-includes-the-last
  kind: choose
  values: { last: [3, 4, 5] }
  code: |
    for (let n = 1; ___; n++) {
      console.log(n);
    }
  options: ["n <= {{last}}", "n < {{last}}", "n === {{last}}", "n >= {{last}}"]
  why: The condition must be true for every number that is printed, from 1 up to {{last}} itself.

- id: for-in-jumps
  kind: predict
  values: { first: [1, 2, 4], jump: [3, 4] }
  code: |
    for (let n = {{first}}; n < 10; n = n + {{jump}}) {
      console.log(n);
    }
  why: The update runs after each pass, so the first number is {{first}}. A number that is 10 or more gets no pass.

- id: for-counts-down
  kind: bug
  goal: It should count down from {{start}} to 1, and then say Go.
  values: { start: [3, 4, 5] }
  code: |
    const start = {{start}};
    for (let n = start; n >= 1; n--) {
      console.log(n);
    }
    console.log("Go");
  bug: { line: 2, text: "for (let n = start; n <= 1; n--) {" }
  why: "`{{start}} <= 1` is false, so there is no pass at all. A loop that counts down goes on while its counter is at least the last number."
