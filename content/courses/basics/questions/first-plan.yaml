- id: inside-or-outside-the-choice
  kind: predict
  values: { a: [0, 1, 2], coat: [Coat, Hat] }
  code: |
    const clouds = {{a}} + 1;
    console.log("Shirt");
    if (clouds === 2) {
      console.log("Boots");
      console.log("Umbrella");
    } else {
      console.log("Shoes");
    }
    console.log("{{coat}}");
  why: A step inside a block happens only when that block is chosen. The first and last things that are printed are outside the choice, so they happen either way.

- id: steps-in-the-right-block
  kind: bug
  goal: The player loses at the dragon's door, and wins at any other.
  values: { door: [1, 2, 3] }
  code: |
    const dragon = {{door}};
    const door = {{door}};
    console.log("You open door", door);
    if (door === dragon) {
      console.log("You lose");
    } else {
      console.log("You win");
    }
  bug: { line: 5, text: '  console.log("You win");' }
  why: The step inside the `if` happens when the door hides the dragon, so it must be the step for losing.
