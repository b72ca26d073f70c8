- id: groups-and-left-over
  kind: predict
  values: { sweets: [3, 13, 14, 20], size: [4, 5] }
  code: |
    const sweets = {{sweets}};
    console.log(Math.floor(sweets / {{size}}));
    console.log(sweets % {{size}});
  why: The first line that is printed counts the full groups of {{size}}. `%` gives the number of sweets that are in no full group.

- id: days-left-over
  kind: bug
  goal: It should print how many full weeks there are in {{days}} days, and how many days are left over.
  values: { days: [10, 17, 25, 30] }
  code: |
    const total = {{days}};
    const weeks = Math.floor(total / 7);
    const days = total % 7;
    console.log(weeks, "weeks and", days, "days");
  bug: { line: 3, text: "const days = 7 % total;" }
  why: The number that is divided goes on the left of `%`, and the size of a group goes on the right.

- id: divides-exactly
  kind: choose
  values: { n: [6, 9, 12, 15] }
  code: |
    const players = {{n}};
    if (___) {
      console.log(players, "can make teams of 3");
    } else {
      console.log("Someone has no team");
    }
  options: ["players % 3 === 0", "players / 3 === 0", "players % 3 === 3", "3 % players === 0"]
  why: A number divides exactly by 3 when the remainder is 0. That remainder is `players % 3`.
