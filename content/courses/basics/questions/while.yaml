- id: the-pass-finishes
  kind: predict
  values: { start: [7, 8, 10, 11] }
  code: |
    let water = {{start}};
    while (water > 3) {
      water = water - 3;
      console.log(water);
    }
  why: The condition is tested only before each pass. So the last value is printed too, although it is no longer more than 3.

- id: double-until-big
  kind: trace
  watch: [size]
  lines: [3]
  values: { start: [2, 3, 5], limit: [12, 20] }
  code: |
    let size = {{start}};
    while (size < {{limit}}) {
      size = size * 2;
    }
  why: The loop goes on while `size` is less than {{limit}}. The last row holds the first value that is not.

- id: when-to-go-on
  kind: choose
  values: { start: [10, 15, 20] }
  code: |
    let health = {{start}};
    while (___) {
      console.log(health);
      health = health - 5;
    }
    console.log("Game over");
  options: ["health > 0", "health === 0", "health >= 0", "health < 0"]
  why: The condition says when to go on, and not when to stop. With `>=`, there would be one more pass, for 0.

- id: once-is-not-enough
  kind: bug
  goal: It should pay 4 coins again and again, for as long as it can, and then print what is left.
  values: { start: [9, 11, 12, 14] }
  code: |
    let coins = {{start}};
    while (coins >= 4) {
      coins = coins - 4;
    }
    console.log(coins);
  bug: { line: 2, text: "if (coins >= 4) {" }
  why: An `if` runs its block once at most. A `while` goes back and tests its condition again.
