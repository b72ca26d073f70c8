values:
  highCount: the high count
cards:
  Say you tried that already: console.log("You tried that already.");
  Set the high count to 0: highCount = 0;
  Add 1 to the high count: highCount += 1;
  Tell the high count: |
    console.log(`Times over the secret: ${highCount}`);
questions:
  the guess is in the list: list.includes(guess)
  the guess is not in the list: "!list.includes(guess)"
