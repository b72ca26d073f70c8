sentence: The player has five guesses to find a secret consonant.
values:
  used: the list of used letters
  letter: the letter
  tries: the number of tries
  left: the number of guesses left
cards:
  Start with no used letters: used = [];
  Get a new consonant: |
    letter = getAConsonant([..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((each) => used.includes(each)));
    used.push(letter);
  Set the tries to 0: tries = 0;
  Add 1 to the tries: tries += 1;
  Set the tries to the number of used letters: tries = used.length;
  Set the guesses left to 5: left = 5;
  Take 1 from the guesses left: left -= 1;
  Set the guesses left to 5 minus the tries: left = 5 - tries;
  Say the letter is not right: console.log(`${letter} is not right.`);
  Tell the guesses left: |
    console.log(`You have ${left} ${left === 1 ? "guess" : "guesses"} left.`);
  Say the player won: |
    console.log(`You correctly guessed X in ${tries} ${tries === 1 ? "try" : "tries"}!`);
  Say the player lost: console.log("You did not guess X. Better luck next time!");
optional: [Say the letter is not right, Tell the guesses left]
questions:
  the letter is right: isSet("letter") && letter === "X"
  the letter is wrong: '!isSet("letter") || letter !== "X"'
  guesses are left: left > 0
  no guesses are left: left <= 0
