- id: stand-in-runs
  kind: predict
  values: { standIn: [1, 10, 100], rounds: [2, 3] }
  code: |
    /** Gives the prize times the count. */
    function earned(prize: number, count: number): number {
      // To do.
      return {{standIn}};
    }

    let total = 0;
    for (let round = 1; round <= {{rounds}}; round++) {
      total += earned(300, 2);
    }
    console.log(total);
  why: The function is still a stub. Whatever its comment says, it returns {{standIn}} in each of the {{rounds}} rounds.

- id: once-or-every-round
  kind: choose
  values: { start: [10, 20, 50] }
  code: |
    let coins = {{start}};
    for (let day = 1; day <= 3; day++) {
      ___;
      console.log(coins);
    }
  options: ["coins += 2", "coins = {{start}} + 2", "coins += day"]
  why: The coins get their starting value once, before the loop. Each day must then add 2 to the coins that were left from the day before.
