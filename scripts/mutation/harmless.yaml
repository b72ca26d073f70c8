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
basics/coin-toss:
  Each side still comes up half of the time:
    - "const side = Math.floor(Math.random() * 2) + 1; → const side = Math.floor(Math.random() * 2) + (0);"
    - "if (side === 1) { → if (side !== 1) {"
    - "if (side === 1) { → if (side === (2)) {"
basics/hours-minutes:
  A prompt's wording is free:
    - 'const total = Number(prompt("How many minutes?")); → const total = Number(prompt(""));'
basics/biggest-fish:
  An equal value changes nothing:
    - "if (second > biggest) { → if (second >= biggest) {"
    - "if (third > biggest) { → if (third >= biggest) {"
basics/count-sheep:
  A prompt's wording is free:
    - 'const last = Number(prompt("How many sheep?")); → const last = Number(prompt(""));'
basics/equal-teams:
  A pass for 0 changes nothing:
    - "for (let size = 1; size <= players; size++) { → for (let size = (0); size <= players; size++) {"
basics/fastest-time:
  An equal value changes nothing:
    - "if (time < fastest) { → if (time <= fastest) {"
basics/highest-jump:
  An equal value changes nothing:
    - "if (height > highest) { → if (height >= highest) {"
basics/missing-gold:
  A prompt's wording is free:
    - 'let gold = Number(prompt("Gold at the start?")); → let gold = Number(prompt(""));'
    - 'const chest = Number(prompt("Gold in the chest?")); → const chest = Number(prompt(""));'
basics/read-the-pages:
  A prompt's wording is free:
    - 'const last = Number(prompt("Last page?")); → const last = Number(prompt(""));'
    - 'const first = Number(prompt("First page?")); → const first = Number(prompt(""));'
basics/stone-pyramid:
  A pass for 0 changes nothing:
    - "for (let layer = 1; layer <= layers; layer++) { → for (let layer = (0); layer <= layers; layer++) {"
basics/swap-hands:
  A prompt's wording is free:
    - 'let left = prompt("What is in your left hand?"); → let left = prompt("");'
    - 'let right = prompt("What is in your right hand?"); → let right = prompt("");'
basics/three-chests:
  The first value is never used:
    - "let coins = 0; → let coins = (-1);"
    - "let coins = 0; → let coins = (1);"
basics/warmest-night:
  An equal value changes nothing:
    - "if (degrees > warmest) { → if (degrees >= warmest) {"
bagels/box-rows:
  The rows are all the same:
    - "rows.push(row); → rows.unshift(row);"
bagels/count-picos:
  Outside both strings, the two characters are undefined, and so do not differ:
    - "for (let index = 0; index < guess.length; index++) { → for (let index = (-1); index < guess.length; index++) {"
    - "for (let index = 0; index < guess.length; index++) { → for (let index = 0; index <= guess.length; index++) {"
bagels/has-repeat:
  The extra pass finds no match:
    - "for (let first = 0; first < text.length; first++) { → for (let first = (-1); first < text.length; first++) {"
    - "for (let first = 0; first < text.length; first++) { → for (let first = 0; first <= text.length; first++) {"
    - "for (let second = first + 1; second < text.length; second++) { → for (let second = first + 1; second <= text.length; second++) {"
bagels/same-digits:
  Both strings are joined in the same way:
    - 'return characters.join(""); → return characters.join("z");'
bagels/twice-at-most:
  The digits are shuffled afterwards:
    - "digits.push(digit); → digits.unshift(digit);"
    - "digits.push(digit); → digits.unshift(digit); (2)"
basics/count-mistakes:
  An index outside the string changes no result:
    - "for (let index = 0; index < word.length; index++) { → for (let index = (-1); index < word.length; index++) {"
    - "for (let index = 0; index < word.length; index++) { → for (let index = 0; index <= word.length; index++) {"
basics/find-letter:
  An index outside the string changes no result:
    - "for (let index = 0; index < text.length; index++) { → for (let index = (-1); index < text.length; index++) {"
    - "for (let index = 0; index < text.length; index++) { → for (let index = 0; index <= text.length; index++) {"
basics/palindrome:
  Capitals compare as well as small letters:
    - "const small = word.toLowerCase(); → const small = word.toUpperCase();"
  The first pair is compared again at the last index:
    - "for (let index = 0; index < small.length; index++) { → for (let index = (1); index < small.length; index++) {"
  An index outside the string changes no result:
    - "for (let index = 0; index < small.length; index++) { → for (let index = (-1); index < small.length; index++) {"
    - "for (let index = 0; index < small.length; index++) { → for (let index = 0; index <= small.length; index++) {"
basics/read-way:
  A prompt's wording is free:
    - 'let way = prompt("Left or right?"); → let way = prompt("");'
    - 'way = prompt("Left or right?"); → way = prompt("");'
basics/swapped-arguments:
  A prompt's wording is free:
    - 'const coinsFound = Number(prompt("How many coins?")); → const coinsFound = Number(prompt(""));'
    - 'const gemsFound = Number(prompt("How many gems?")); → const gemsFound = Number(prompt(""));'
basics/wall-stones:
  Row 0 adds nothing:
    - "for (let row = 1; row <= rows; row++) { → for (let row = (0); row <= rows; row++) {"
basics/best-room:
  The extra comparison is never true:
    - "for (let index = 1; index < finds.length; index++) { → for (let index = (0); index < finds.length; index++) {"
    - "for (let index = 1; index < finds.length; index++) { → for (let index = 1; index <= finds.length; index++) {"
basics/frog:
  At the top, both branches give 0:
    - "if (height > DEPTH) { → if (height >= DEPTH) {"
  A prompt's wording is free:
    - 'const move = prompt("Climb or jump?"); → const move = prompt("");'
basics/rock-paper-scissors:
  A prompt's wording is free:
    - 'let pick = prompt("Rock, paper or scissors?"); → let pick = prompt("");'
    - 'pick = prompt("Please type rock, paper or scissors."); → pick = prompt("");'
basics/rock-paper-scissors-design:
  Another step claims the same rule:
    - "// 2.4 Show the points. (rule 4) → no rules"
basics/times-tables:
  No result counts as false:
    - "return false; → dropped"
basics/trade:
  The introduction is free text:
    - 'console.log(`Your bag: ${bag.join(", ")}`); → dropped'
guess/how-close:
  Equal numbers are 0 apart either way:
    - "if (guess < secret) { → if (guess <= secret) {"
guess/warmer-colder:
  Equal numbers are 0 apart either way:
    - "if (a > b) { → if (a >= b) {"
guess/time-bonus:
  The calculation gives the same at this edge:
    - "if (seconds <= FREE_SECONDS) { → if (seconds < FREE_SECONDS) {"
    - "if (lost > FULL_BONUS) { → if (lost >= FULL_BONUS) {"
guess/sticks:
  The computer may always take 1:
    - "return Math.floor(Math.random() * BIGGEST_MOVE) + 1; → return Math.floor(Math.random() / BIGGEST_MOVE) + 1;"
  The condition ends the loop too:
    - "break; → continue;"
guess/sticks-design:
  Another step claims the rule too:
    - "// 2.3 Stop if the player has won. (rule 5) → no rules"
    - "// 2.5 Say so if the computer has won. (rule 5) → no rules"
guess/i-guess-yours:
  Either middle will do:
    - "return Math.floor((low + high) / 2); → return Math.ceil((low + high) / 2);"
    - "return Math.floor((low + high) / 2); → return Math.round((low + high) / 2);"
  Free text:
    - 'let reply = prompt("Is that low, high or right?"); → let reply = prompt("");'
    - 'reply = prompt("Is that low, high or right?"); → reply = prompt("");'
    - 'console.log("Please type low, high or right."); → dropped'
    - 'console.log("Please type low, high or right."); → console.log("");'
    - "console.log(`Think of a whole number from ${LOWEST} to ${HIGHEST}.`); → dropped"
bagels/pig:
  A prompt's wording is free:
    - 'let answer = prompt("Roll or hold? (r/h)"); → let answer = prompt("");'
bagels/five-letters:
  The extra item is undefined, which join leaves out:
    - "for (let index = 0; index < WORD_LENGTH; index++) { → for (let index = 0; index <= WORD_LENGTH; index++) {"
    - "for (let index = 0; index < WORD_LENGTH; index++) { → for (let index = (-1); index < WORD_LENGTH; index++) {"
  A clue need not have spaces:
    - 'return marks.join(" "); → return marks.join("");'
wheel/snowman:
  The board need not have spaces:
    - 'return board.join(" "); → return board.join("");'
  Picks are kept as capitals, so a small letter matches none:
    - 'let picked = ""; → let picked = "z";'
wheel/secret-messages:
  Cracking may also show the key 0:
    - "for (let key = 1; key <= MAX_KEY; key++) { → for (let key = (0); key <= MAX_KEY; key++) {"
  A prompt's wording is free:
    - 'const choice = readNumber("Your choice:", QUIT); → const choice = readNumber("", QUIT);'
    - 'const key = readNumber("Key:", MAX_KEY); → const key = readNumber("", MAX_KEY);'
    - 'const key = readNumber("Key:", MAX_KEY); → const key = readNumber("", MAX_KEY); (2)'
basics/bug-hunt:
  At the limit, the assignment changes nothing:
    - "if (damage < 0) { → if (damage <= 0) {"
    - "if (damage < 0) { → if (damage < (1)) {"
    - "if (health > MOST) { → if (health >= MOST) {"
basics/small-purse:
  Both ways return 20 for exactly 20 coins:
    - "if (coins > 20) { → if (coins >= 20) {"
    - "if (coins > 20) { → if (coins > (19)) {"
