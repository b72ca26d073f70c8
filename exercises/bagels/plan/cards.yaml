sentence: The program makes a secret of three digits and the player works it out from clues.
values:
  secret: the secret
  guess: the guess
  count: the count
  again: the wish to play again
cards:
  Explain the clues: |
    console.log("I am thinking of 3 different digits.");
    console.log("Fermi:  a right digit in the right place.");
    console.log("Pico:   a right digit in the wrong place.");
    console.log("Bagels: no digit is right.");
  # The last guess of one round must not win the next.
  Make the secret: |
    secret = getSecretNum(3);
    guess = "";
  Set the count to 0: count = 0;
  Read a guess: guess = prompt("Type 3 digits:");
  Add 1 to the count: count += 1;
  Give the clues: console.log(getClues(guess, secret));
  Tell the secret: console.log(`The answer was ${secret}.`);
  Ask whether to play again: again = playAgain();
questions:
  the guess is three digits: guess.length === 3 && isOnlyDigits(guess)
  the guess is not three digits: guess.length !== 3 || !isOnlyDigits(guess)
  the guess is right: guess === secret
  the guess is wrong: guess !== secret
  guesses are left: count < 10
  no guesses are left: count >= 10
  the player wants to play: '!isSet("again") || again'
  the player wants to stop: isSet("again") && !again
coarse:
  Start the round: |
    Make the secret
    Set the count to 0
  Get a good guess: |
    Read a guess
    Repeat while the guess is not three digits
      Read a guess
  Take guesses: |
    Repeat while the guess is wrong and guesses are left
      Get a good guess
      Add 1 to the count
      Give the clues
  End the round: |
    If the guess is wrong
      Tell the secret
  Play a round: |
    Start the round
    Take guesses
    End the round
