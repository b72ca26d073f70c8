- id: parameter-is-a-copy
  kind: predict
  values: { total: [500, 700, 900], price: [100, 200] }
  code: |
    function pay(total: number): void {
      total -= {{price}};
      console.log(total);
    }

    const total = {{total}};
    pay(total);
    console.log(total);
  why: The parameter is a new variable that holds a copy, even though it has the same name. The caller's `total` is still {{total}}.

- id: store-the-result
  kind: bug
  goal: It should take 200 from {{total}}, and print what is left.
  values: { total: [300, 500, 900] }
  code: |
    function afterPaying(money: number): number {
      return money - 200;
    }

    let total = {{total}};
    total = afterPaying(total);
    console.log(total);
  bug: { line: 6, text: "afterPaying(total);" }
  why: The function returns the new value, but `total` changes only if the caller stores that value.
