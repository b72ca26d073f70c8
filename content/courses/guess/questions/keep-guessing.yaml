- id: break-skips-the-rest
  kind: predict
  values: { stop: [2, 3, 4] }
  code: |
    for (let n = 1; n <= 5; n++) {
      if (n === {{stop}}) {
        break;
      }
      console.log(n);
    }
    console.log("End");
  why: When `n` is {{stop}}, `break` leaves the loop before that number is printed. The program goes on after the loop, so `End` is printed.

- id: boolean-finishes-the-pass
  kind: predict
  values: { start: [2, 3, 4] }
  code: |
    let lives = {{start}};
    let over = false;
    while (!over) {
      lives--;
      if (lives === 0) {
        over = true;
      }
      console.log(lives);
    }
  why: Setting `over` does not leave the loop. The pass is finished first, so 0 is printed too.

- id: leave-at-once
  kind: choose
  values: { limit: [5, 10, 20] }
  code: |
    let size = 1;
    let done = false;
    while (!done) {
      size = size * 2;
      if (size > {{limit}}) {
        ___
      }
      console.log(size);
    }
  options: ["break;", "done = true;", "console.log(size); break;"]
  why: The first size over {{limit}} must not be printed. `break` skips the rest of the pass, so it is not. With `done = true`, the pass would finish and print it.
