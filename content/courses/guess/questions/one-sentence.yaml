- id: known-secret
  kind: predict
  values: { guess: [9, 41, 42, 43, 100] }
  code: |
    const secret = 42;
    const guess = {{guess}};
    if (guess < secret) {
      console.log("Too low");
    } else if (guess > secret) {
      console.log("Too high");
    } else {
      console.log("You got it!");
    }
  why: The reply is about the guess, {{guess}}, compared with 42. With a fixed secret, you know the right reply before you run the program.

- id: first-version-of-a-race
  kind: bug
  goal: In this first version of a race, every roll is {{roll}}. It should print the player's square after each of three turns.
  values: { roll: [2, 3, 4, 5] }
  code: |
    const roll = {{roll}};
    let square = 0;
    for (let turn = 1; turn <= 3; turn++) {
      square += roll;
      console.log(square);
    }
  bug: { line: 4, text: "  square = roll;" }
  why: Each roll must be added to the square. With a random roll this bug would be hard to see, but a fixed roll shows it at once.
