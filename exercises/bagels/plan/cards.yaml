sentence: The program makes a secret of three digits and the player works it out from clues.
values:
  secret: the secret
  answer: the answer
  count: the count
  again: the wish to play again
cards:
  Explain the clues: |
    console.log("Fermi:  a right digit in the right place.");
    console.log("Pico:   a right digit in the wrong place.");
    console.log("Bagels: no digit is right.");
  # The last answer of the round before must not win a round that has not begun.
  Make the secret: |
    secret = getSecretNum(3);
    while (isSet("answer") && secret === answer) secret = getSecretNum(3);
    console.log("I am thinking of 3 different digits.");
  Set the count to 0: count = 0;
  Read an answer: answer = prompt("Type 3 digits:");
  Add 1 to the count: count += 1;
  Give the clues: console.log(getClues(answer, secret));
  Tell the secret: console.log(`The answer was ${secret}.`);
  Ask whether to play again: again = playAgain();
optional: [Make the secret]
questions:
  the answer is three digits: answer.length === 3 && isOnlyDigits(answer)
  the answer is not three digits: answer.length !== 3 || !isOnlyDigits(answer)
  the secret is found: isSet("answer") && answer === secret
  the secret is not found: '!isSet("answer") || answer !== secret'
  guesses are left: count < 10
  no guesses are left: count >= 10
  the player wants to play: '!isSet("again") || again'
  the player wants to stop: isSet("again") && !again
coarse:
  Start the round: |
    Make the secret
    Set the count to 0
  Get a guess: |
    Read an answer
    Repeat while the answer is not three digits
      Read an answer
  Take guesses: |
    Repeat while the secret is not found and guesses are left
      Get a guess
      Add 1 to the count
      Give the clues
  End the round: |
    If the secret is not found
      Tell the secret
  Play a round: |
    Start the round
    Take guesses
    End the round
