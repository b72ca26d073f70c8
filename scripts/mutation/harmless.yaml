# Mutants that pass because they break no rule of their task, by exercise and then by reason. Model-labelled.
guess/flat-game:
  The introduction is free text:
    - "console.log(`I am thinking of a number from 1 to ${HIGHEST}.`); → dropped"
    - "console.log(`You have ${MAX_GUESSES} tries to find it.`); → dropped"
guess/game:
  The introduction is free text:
    - "console.log(`You have ${MAX_GUESSES} tries to find it.`); → dropped"
guess/guess-loop:
  The introduction is free text:
    - "console.log(`I am thinking of a number from 1 to ${HIGHEST}.`); → dropped"
bagels/all-secrets:
  Any order will do:
    - "secrets.push(first + second + third); → secrets.unshift(first + second + third);"
bagels/clues:
  The clues are sorted afterwards:
    - 'clues.push("Fermi"); → clues.unshift("Fermi");'
    - 'clues.push("Pico"); → clues.unshift("Pico");'
bagels/game: &bagels
  Free text:
    - "console.log(`I am thinking of ${NUM_DIGITS} different digits.`); → dropped"
    - "console.log(`Guess ${turn} of ${MAX_GUESSES}.`); → dropped"
  Any bad answer starts the loop: &starter
    - 'let answer = ""; → let answer = "z";'
bagels/four-digits: *bagels
bagels/read-digits:
  Any bad answer starts the loop: *starter
bagels/play-again:
  A prompt's wording is free:
    - 'const answer = prompt("Do you want to play again? (yes or no)"); → const answer = prompt("");'
bagels/secret-num:
  The digits are shuffled afterwards:
    - "digits.push(digit); → digits.unshift(digit);"
bagels/shuffle:
  The extra turn swaps an item with itself:
    - "for (let place = items.length - 1; place > 0; place--) { → for (let place = items.length - 1; place >= 0; place--) {"
    - "for (let place = items.length - 1; place > 0; place--) { → for (let place = items.length - 1; place > (-1); place--) {"
wheel/guess-consonant:
  A missing flag reads as unused, and a spare one is never read:
    - "const LETTER_COUNT = 26; → const LETTER_COUNT = (25);"
    - "const LETTER_COUNT = 26; → const LETTER_COUNT = (27);"
  Singular or plural after a count never matters:
    - "if (count === 1) { → if (count !== 1) {"
    - "if (count === 1) { → dropped"
    - "if (count === 1) { → if (count === (2)) {"
    - "if (count === 1) { → if (count === (0)) {"
    - "return `${count} ${one}`; → dropped"
wheel/puzzle-game:
  Singular or plural after a count never matters:
    - "if (chancesLeft === 1) { → if (chancesLeft === (0)) {"
  Free text:
    - "console.log(`Sorry, there is no ${letter}.`); → dropped"
    - "console.log(`Found ${count}! That earns $${prize * count}.`); → dropped"
    - "console.log(`Found ${count}! That earns $${prize * count}.`); → console.log(`Found ${count}! That earns $${prize / count}.`);"
    - "console.log(`Found ${countLetter(puzzle, vowel)}.`); → dropped"
basics/game:
  Free text:
    - "console.log(`Cross ${ROOMS} rooms. In each, one door hides a dragon.`); → dropped"
  Only the sum is shown:
    - "finds.push(coins); → finds.unshift(coins);"
