- id: two-moves-in-a-pass
  kind: trace
  watch: [left]
  lines: [3, 4]
  values: { start: [7, 8, 9, 10] }
  code: |
    let left = {{start}};
    while (left > 0) {
      left -= 3;
      left -= 2;
    }
  why: The condition is looked at only before each pass. So the second move happens even if the first has emptied the pile.

- id: whose-turn
  kind: predict
  values: { start: [3, 4, 6, 7] }
  code: |
    let coins = {{start}};
    let mine = true;
    while (coins > 2) {
      coins -= 2;
      mine = !mine;
    }
    console.log(coins, mine);
  why: "`mine = !mine` changes sides after each move. After one move it is `false`, after two it is `true` again, and after three it is `false`."

- id: never-more-than-are-left
  kind: bug
  goal: A move takes 1, 2 or 3 sticks, and never more than are left. It should print the moves that are allowed, for a pile of {{left}}.
  values: { left: [1, 2], last: [4, 5] }
  code: |
    const left = {{left}};
    for (let move = 1; move <= {{last}}; move++) {
      if (move <= 3 && move <= left) {
        console.log(move);
      }
    }
  bug: { line: 3, text: "  if (move <= 3 || move <= left) {" }
  why: A move must keep both rules, so the condition needs `&&`. With `||`, keeping one rule is enough, so a player could take 3 sticks from a pile of {{left}}.
