- id: arguments-in-order
  kind: bug
  goal: The function is right. The program should print what is left of {{total}}, after paying 200.
  values: { total: [300, 500, 900] }
  code: |
    function pay(money: number, price: number): number {
      return money - price;
    }

    const total = {{total}};
    const left = pay(total, 200);
    console.log(left);
  bug: { line: 6, text: "const left = pay(200, total);" }
  why: Arguments go to the parameters in order. Both are numbers, so TypeScript cannot tell that they are the wrong way around.

- id: new-array-each-time
  kind: trace
  watch: [n, count]
  lines: [8]
  values: { numbers: ["4, 7", "5, 2, 9", "8, 8, 1"] }
  code: |
    function add(list: number[], n: number): number {
      list.push(n);
      return list.length;
    }

    for (const n of [{{numbers}}]) {
      const list: number[] = [];
      const count = add(list, n);
      console.log(count);
    }
  why: The function is right, but the caller makes a new array each time, so the count never gets past 1.

- id: result-is-dropped
  kind: predict
  values: { first: [100, 300], second: [200, 500] }
  code: |
    function win(money: number, prize: number): number {
      return money + prize;
    }

    let total = 0;
    win(total, {{first}});
    total = win(total, {{second}});
    console.log(total);
  why: Nothing keeps the result of the first call, so `total` is still 0 when the second call is made.
