- id: one-try-too-many
  kind: bug
  goal: It should allow exactly {{most}} tries, numbered from 1.
  values: { most: [2, 3, 4] }
  code: |
    const most = {{most}};
    let made = 0;
    while (made < most) {
      made++;
      console.log("Try", made);
    }
  bug: { line: 3, text: "while (made <= most) {" }
  why: When {{most}} tries have been made, none is left, but `<=` is still true. That is an off-by-one error.

- id: go-on-while-neither
  kind: choose
  values: { lucky: [2, 3, 4] }
  code: |
    let won = false;
    let made = 0;
    while (___) {
      made++;
      if (made === {{lucky}}) {
        won = true;
      }
    }
    console.log(made);
  options: ["!won && made < 5", "!won || made < 5", "won && made < 5", "won || made >= 5"]
  why: Either a win or the limit is enough to stop. So the loop goes on only while there is no win and a try is left.
