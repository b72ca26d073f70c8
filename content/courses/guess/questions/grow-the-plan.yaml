- id: two-ends
  kind: trace
  watch: [guess, lowest]
  lines: [7]
  values: { first: [20, 30], second: [10, 35, 60] }
  code: |
    const secret = 42;
    let lowest = 1;
    for (const guess of [{{first}}, {{second}}, 40]) {
      if (guess < secret && guess >= lowest) {
        lowest = guess + 1;
      }
      console.log(lowest);
    }
  why: "`lowest` is set up before the loop, so it remembers what earlier guesses showed. It moves only for a low guess that was still possible."

- id: keep-it-while-you-have-it
  kind: choose
  values: { first: [50, 60, 70], last: [31, 44] }
  code: |
    const kept: number[] = [];
    for (const guess of [{{first}}, 25, {{last}}]) {
      ___
    }
    console.log(`First guess: ${kept[0]}`);
  options: ["kept.push(guess);", "kept[0] = guess;", "kept.push(kept.length);"]
  why: A step after the loop can use only what was stored during it. `push` keeps every guess, but `kept[0] = guess` replaces the first with each later one.
