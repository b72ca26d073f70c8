- id: arguments-go-by-order
  kind: predict
  values: { a: [2, 3, 4], b: [7, 9] }
  code: |
    function show(gems: number, coins: number): void {
      console.log("gems", gems);
      console.log("coins", coins);
    }

    const coins = {{a}};
    const gems = {{b}};
    show(coins, gems);
  why: The first argument, {{a}}, goes to the first parameter, `gems`. The names in the call make no difference.

- id: each-call-fills-the-parameters
  kind: trace
  watch: [price, count]
  lines: [2]
  values: { n: [3, 4, 5], m: [2, 6] }
  code: |
    function buy(price: number, count: number): void {
      console.log(price * count);
    }

    const n = {{n}};
    buy(n, {{m}});
    buy(10, n + 1);
  why: Each call works out its arguments, and puts them into the parameters in order.

- id: body-ignores-its-parameter
  kind: bug
  goal: It should announce room {{first}}, and then room {{second}}.
  values: { first: [2, 3, 4], second: [7, 8] }
  code: |
    function enter(room: number): void {
      console.log("Room", room);
    }

    enter({{first}});
    enter({{second}});
  bug: { line: 2, text: '  console.log("Room", 1);' }
  why: The body must use the parameter `room`. A fixed number is the same in every call.
