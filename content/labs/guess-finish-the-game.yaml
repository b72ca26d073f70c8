version: 1
id: guess-finish-the-game
title: "Guess the Number: Finish the game"
instructions: |
  Join tested functions into a whole game, and then work out how many guesses a
  careful player needs. The games come with working copies of the functions that they
  call. Check as often as you like, and hand in your work at the foot of this page.
lessons:
  - guess/put-it-together
  - guess/seven-guesses
exercises:
  - { id: guess/bad-calls, points: 5 }
  - { id: guess/game, points: 7 }
  - { id: guess/numbers-covered, points: 4 }
  - { id: guess/guesses-needed, points: 4 }
