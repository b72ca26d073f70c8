- id: how-many-in-a-range
  kind: choose
  values: { min: [3, 10], max: [12, 15, 20] }
  code: |
    // Counts the whole numbers from min to max.
    function count(min: number, max: number): number {
      return ___;
    }
    console.log(count(1, 6));
    console.log(count({{min}}, {{max}}));
  options: ["max - min + 1", "max", "max - min", "max + min - 1"]
  why: Both ends count, so the answer is `max - min` and 1 more. `max` alone is right only for a range that starts at 1, so test a range that starts somewhere else too.

- id: left-over-from-one-case
  kind: bug
  goal: Seats are numbered from 1. It should print the last seat of row 2, for rows of 10 seats and then for rows of {{seats}}.
  values: { seats: [4, 6, 8] }
  code: |
    function lastSeat(row: number, size: number): number {
      return row * size;
    }
    console.log(lastSeat(2, 10));
    console.log(lastSeat(2, {{seats}}));
  bug: { line: 2, text: "  return row * 10;" }
  why: The 10 belongs to one particular case. What differs between cases must come from a parameter.
