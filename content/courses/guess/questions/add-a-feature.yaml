- id: regression-in-the-total
  kind: predict
  values: { cheap: [1, 2], other: [4, 5, 7] }
  code: |
    let total = 0;
    let cheapCount = 0;
    for (const price of [{{cheap}}, {{other}}, 10]) {
      if (price < 3) {
        cheapCount++;
      } else {
        total += price;
      }
    }
    console.log(cheapCount, total);
  why: The adding is inside the `else`, so the price {{cheap}} is counted but never added. For a total of all the prices, the adding must stand outside the choice.

- id: ask-at-the-right-moment
  kind: predict
  values: { a: [10, 20, 30], b: [40, 50] }
  code: |
    const tried: number[] = [];
    for (const guess of [{{a}}, {{b}}]) {
      tried.push(guess);
      if (tried.includes(guess)) {
        console.log("Again", guess);
      }
    }
  why: Each guess is added before the question is asked, so it is always found. To notice a guess that was made before, the question must come before the `push`.
