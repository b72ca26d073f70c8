- id: header-for-the-call
  kind: choose
  values: { item: [rope, lamp, map], n: [2, 5] }
  code: |
    ___
      return `${count} x ${item}`;
    }

    console.log(tag("{{item}}", {{n}}));
  options:
    - "function tag(item: string, count: number): string {"
    - "function tag(count: number, item: string): string {"
    - "function tag(item: string): string {"
    - "function tag(): string {"
  why: A string goes in first, and then a number. The header needs one parameter for each, in that order.

- id: parameters-in-the-wrong-order
  kind: bug
  goal: "`left` is given the coins, and then a price. It should return the coins that are left after paying."
  values: { coins: [10, 12, 20], price: [3, 4] }
  code: |
    function left(coins: number, price: number): number {
      return coins - price;
    }

    console.log(left({{coins}}, {{price}}));
  bug: { line: 1, text: "function left(price: number, coins: number): number {" }
  why: The parameters must be in the order in which the values go in, so `coins` comes first.
