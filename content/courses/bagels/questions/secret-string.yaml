- id: text-or-total
  kind: predict
  values: { a: [0, 2, 5], b: [3, 4] }
  code: |
    const a = {{a}};
    const b = {{b}};
    console.log(String(a) + String(b));
    console.log(String(a + b));
  why: The first line turns each number into text, and then joins them. The second adds first, and turns only the sum into text.

- id: keep-the-zero
  kind: choose
  values: { middle: [3, 7, 9], last: [1, 4] }
  code: |
    const digits = [0, {{middle}}, {{last}}];
    let secret = ___;
    for (const digit of digits) {
      secret += digit;
    }
    console.log(secret);
  options: ['""', "0", '"0"']
  why: With the empty string as its start, `+=` joins, and the 0 is kept. With the number 0, it would add the digits up.
