- id: refuse-a-repeat
  kind: trace
  watch: [digit, secret]
  lines: [6]
  values: { picks: ['"5528"', '"3736"', '"9119"'] }
  code: |
    let secret = "";
    for (const digit of {{picks}}) {
      if (!secret.includes(digit)) {
        secret += digit;
      }
      console.log(secret);
    }
  why: This plan notices a repeat and refuses it, so a pass with an old digit leaves the secret as it was.

- id: new-rule-one-step
  kind: choose
  values: { picks: ['"0407"', '"0950"', '"0802"'] }
  code: |
    // A 0 is allowed, but not at the front.
    let secret = "";
    for (const digit of {{picks}}) {
      if (___) {
        continue;
      }
      secret += digit;
    }
    console.log(secret);
  options: ['digit === "0" && secret === ""', 'digit === "0"', 'digit === "0" || secret === ""']
  why: The new rule touches only the step that refuses a digit. A 0 is refused only while the secret is still empty.
