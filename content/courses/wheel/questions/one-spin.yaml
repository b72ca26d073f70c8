- id: called-twice
  kind: predict
  values: { more: [100, 200, 300] }
  code: |
    let prize = 0;
    function nextPrize(): number {
      prize += {{more}};
      return prize;
    }

    console.log("You win", nextPrize());
    const total = nextPrize();
    console.log("You have", total);
  why: Every call runs the function again, so the second call gives a different result from the first.

- id: keep-the-result
  kind: bug
  goal: It should take one ticket, and print the same number both times.
  values: { last: [4, 10, 25] }
  code: |
    let last = {{last}};
    function nextTicket(): number {
      last += 1;
      return last;
    }

    const ticket = nextTicket();
    console.log("Your ticket is", ticket);
    console.log("Wait for", ticket);
  bug: { line: 9, text: 'console.log("Wait for", nextTicket());' }
  why: One event must be one call. To use the result again, use the variable that keeps it.
