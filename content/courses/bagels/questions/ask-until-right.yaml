- id: outside-the-range
  kind: bug
  goal: A good number is from 2 to {{top}}. It should print the bad numbers from 1 to 6.
  values: { top: [3, 4, 5] }
  code: |
    const highest = {{top}};
    console.log("Bad:");
    for (let n = 1; n <= 6; n++) {
      if (n < 2 || n > highest) {
        console.log(n);
      }
    }
  bug: { line: 4, text: "  if (n < 2 && n > highest) {" }
  why: No number is too low and too high at once. A number is bad when it fails one test or the other.

- id: opposite-of-both
  kind: predict
  values: { age: [8, 12], height: [100, 130] }
  code: |
    const age = {{age}};
    const height = {{height}};
    console.log(age >= 10 && height >= 120);
    console.log(age < 10 || height < 120);
    console.log(age < 10 && height < 120);
  why: The second condition is always the opposite of the first. The third is true only when both tests fail.
