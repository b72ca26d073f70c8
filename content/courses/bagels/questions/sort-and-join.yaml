- id: sorted-as-text
  kind: predict
  values: { small: [3, 8, 9], big: [10, 100] }
  code: |
    const scores = [{{small}}, 25, {{big}}];
    scores.sort();
    console.log(scores.join(" "));
  why: "`sort()` compares the items as text, by their first characters. So {{big}} comes first, and {{small}} comes last."

- id: sort-then-reverse
  kind: trace
  watch: [first]
  lines: [2, 4, 6]
  values: { digits: ["5, 2, 8", "4, 9, 1", "6, 3, 7"] }
  code: |
    const digits = [{{digits}}];
    let first = digits[0];
    digits.sort();
    first = digits[0];
    digits.reverse();
    first = digits[0];
  why: Both methods change the array in place. After `sort` the lowest digit is first, and after `reverse` the highest is.
