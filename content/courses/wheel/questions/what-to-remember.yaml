- id: worked-out-once
  kind: predict
  values: { seats: [20, 30, 40], more: [3, 5] }
  code: |
    let people = 10;
    const free = {{seats}} - people;
    people += {{more}};
    console.log(people);
    console.log(free);
  why: "`free` was worked out once, when `people` was 10. It does not change by itself when `people` does."

- id: work-it-out-again
  kind: choose
  values: { most: [5, 6, 8, 10] }
  code: |
    const MOST = {{most}};
    let left = MOST;
    for (let tries = 1; tries <= 3; tries++) {
      ___;
      console.log(left, "left");
    }
  options: ["left = MOST - tries", "left = left - tries", "left = MOST - 1"]
  why: The number left can be worked out from the limit and the tries, so it does not need its own old value.
