- id: first-to-two-points
  kind: predict
  values: { second: ['"win"', '"lose"', '"draw"'] }
  code: |
    const rounds = ["win", {{second}}, "lose", "win"];
    let won = 0;
    let lost = 0;
    let played = 0;
    while (won < 2 && lost < 2) {
      if (rounds[played] === "win") {
        won++;
      } else if (rounds[played] === "lose") {
        lost++;
      }
      played++;
    }
    console.log(played, won, lost);
  why: The loop ends as soon as one of the two counts is 2. A draw is played, but it changes neither count.

- id: neither-of-two-words
  kind: bug
  goal: It should print "Again" only if the answer is neither "left" nor "right".
  values: { answer: ['"left"', '"right"', '"up"'] }
  code: |
    const ways = ["left", "right"];
    const answer = {{answer}};
    if (!ways.includes(answer)) {
      console.log("Again");
    } else {
      console.log("You go", answer);
    }
  bug: { line: 3, text: "if (ways.includes(answer)) {" }
  why: "`includes` is `true` for a valid answer. The game asks again when the answer is not valid, so the test needs a `!`."
