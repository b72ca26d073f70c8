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
  why: A digit is joined on only if the secret does not have it yet. So a digit that comes again leaves the secret as it was.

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
  why: A digit would be at the front if the secret is still empty. So it is skipped only when it is a 0 and the secret is empty.
