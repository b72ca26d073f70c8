- id: play-the-frog-by-hand
  kind: trace
  watch: [height, turns]
  lines: [5]
  values: { metres: [3, 4, 6], start: [0, 2] }
  code: |
    let height = {{start}};
    let turns = 0;
    while (height < 10) {
      height += {{metres}};
      turns++;
    }
  why: Playing by hand shows what the program must remember. The loop ends when the height is 10 or more.

- id: choose-the-split
  kind: choose
  values: { coins: [5, 7, 9] }
  code: |
    // Buy bread for as long as the coins are enough.
    let coins = {{coins}};
    let bread = 0;
    ___ {
      coins -= 2;
      bread++;
    }
    console.log(bread, coins);
  options: ["while (coins >= 2)", "if (coins >= 2)", "while (coins > 0)"]
  why: '"For as long as" is a repeat, and not an either-or. An example by hand shows that the last coin is not enough for bread.'

- id: data-for-the-steps
  kind: choose
  values: { last: [1, 4, 6] }
  code: |
    const moves: number[] = [];
    moves.push(2);
    moves.push(5);
    moves.push({{last}});
    console.log("Turns:", ___);
    console.log("Last move:", moves[2]);
  options: ["moves.length", "moves.length - 1", "moves[0]"]
  why: An array with one item for each turn already knows the number of turns. That is its length, so no separate count is needed.
