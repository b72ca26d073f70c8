sentence: The program picks a number and the player tries to find it.
values:
  secret: the secret
  guess: the guess
  count: the count
  list: the list
cards:
  Pick the secret: |
    secret = chooseSecretNumber();
    console.log("I am thinking of a number from 1 to 100.");
  Set the count to 0: count = 0;
  Start an empty list: list = [];
  Read a guess: guess = readGuess();
  Add 1 to the count: count += 1;
  Add the guess to the list: list.push(guess);
  Say too low: console.log("Too low");
  Say too high: console.log("Too high");
  Say you got it: console.log("You got it!");
  Show the list: |
    console.log(`Your guesses: ${list.join(", ")}`);
  Tell the secret: console.log(`The number was ${secret}.`);
  Give the score: console.log(`Your score is ${getScore(isSet("guess") && guess === secret, count, 7)}.`);
optional: [Pick the secret, Show the list, Tell the secret, Give the score]
questions:
  the guess is right: isSet("guess") && guess === secret
  the guess is wrong: |
    !isSet("guess") || guess !== secret
  the guess is too low: guess < secret
  the guess is too high: guess > secret
  guesses are left: count < 7
  no guesses are left: count >= 7
coarse:
  Get ready: |
    Pick the secret
    Set the count to 0
    Start an empty list
  Give a hint: |
    If the guess is too low
      Say too low
    Otherwise if the guess is too high
      Say too high
    Otherwise
      Say you got it
  Take guesses: |
    Repeat while the guess is wrong and guesses are left
      Read a guess
      Add 1 to the count
      Add the guess to the list
      Give a hint
  Show how it went: |
    Show the list
    If the guess is wrong
      Tell the secret
    Give the score
