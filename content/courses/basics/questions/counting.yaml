- id: counter-after-the-loop
  kind: predict
  values: { first: [1, 2], last: [3, 4, 5] }
  code: |
    let n = {{first}};
    while (n <= {{last}}) {
      console.log(n);
      n++;
    }
    console.log("Now", n);
  why: The last pass prints {{last}}, and then adds 1. So the counter ends at the first value that makes the condition false.

- id: one-knock-too-many
  kind: bug
  goal: It should knock {{times}} times.
  values: { times: [2, 3, 4] }
  code: |
    const times = {{times}};
    let done = 0;
    while (done < times) {
      console.log("Knock");
      done++;
    }
  bug: { line: 3, text: "while (done <= times) {" }
  why: From 0 up to {{times}} is one pass too many. Start at 0 and use `<`, or start at 1 and use `<=`.

- id: one-up-one-down
  kind: trace
  watch: [apples, eaten]
  lines: [5]
  values: { start: [4, 5, 6], keep: [1, 2] }
  code: |
    let apples = {{start}};
    let eaten = 0;
    while (apples > {{keep}}) {
      apples--;
      eaten++;
    }
  why: "`--` takes 1 away, and `++` adds 1. The loop ends when `apples` has come down to {{keep}}."
