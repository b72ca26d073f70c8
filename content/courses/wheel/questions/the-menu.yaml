- id: item-or-piece
  kind: predict
  values: { answer: ["12", "23", "3", "13"] }
  code: |
    const answer = "{{answer}}";
    console.log(["1", "2", "3"].includes(answer));
    console.log("123".includes(answer));
  why: An array's `includes` looks for a whole item. A string's `includes` looks for any piece, whose characters must stand next to each other.

- id: only-listed-answers
  kind: choose
  values: { good: ["1", "2", "3"] }
  code: |
    const OPTIONS = ["1", "2", "3"];
    for (const answer of ["12", "{{good}}", "2.5"]) {
      if (___) {
        console.log("Accepted", answer);
      }
    }
  options: ["OPTIONS.includes(answer)", '"123".includes(answer)', "Number(answer) <= 3"]
  why: The array holds exactly the good answers. The string would also let in `12`, and the comparison would also let in `2.5`.
