- id: order-not-names
  kind: predict
  values: { limit: [7, 10], made: [2, 3, 5] }
  code: |
    function getLeft(limit: number, made: number): number {
      return limit - made;
    }
    const limit = {{limit}};
    const made = {{made}};
    console.log(getLeft(made, limit));
  why: Arguments are matched by their order, and not by their names. So the function works out {{made}} minus {{limit}}.

- id: every-call-runs-again
  kind: bug
  goal: It should take one ticket, and print that same ticket's number on both lines.
  values: { last: [10, 24, 37] }
  code: |
    let last = {{last}};
    function takeTicket(): number {
      last++;
      return last;
    }
    const ticket = takeTicket();
    console.log("You have", ticket);
    console.log("Wait for", ticket);
  bug: { line: 8, text: 'console.log("Wait for", takeTicket());' }
  why: Every call runs the function again, and takes a new ticket. To use one result twice, keep it in a variable.

- id: use-the-result
  kind: choose
  values: { score: [3, 5, 6], bonus: [2, 4] }
  code: |
    function addBonus(points: number): number {
      return points + {{bonus}};
    }
    let score = {{score}};
    ___
    console.log(score);
  options: ["score = addBonus(score);", "addBonus(score);", "console.log(addBonus(score));"]
  why: The function returns a new number, and does not change `score`. A result that is not stored is lost.
