version: 1
id: bagels
title: Bagels lab
instructions: |
  Pico, Fermi, Bagels! The computer thinks of three different digits, and answers
  each guess with clues. You write the pieces, then join them into a game that you can play.

  The clues are the heart of it. Work out two or three on paper before you write any
  code. When a test fails, read the example that it tried: it shows you where to look.
  Each exercise comes with working copies of the functions that it needs, so one hard
  piece never holds up the rest.

  When you are ready, hand in your work at the foot of this page.
lessons:
  - bagels/fair-shuffle
  - bagels/secret-string
  - bagels/clues
  - bagels/only-digits
  - bagels/ask-until-right
  - bagels/put-it-together
exercises:
  - { id: bagels/shuffle, points: 3 }
  - { id: bagels/secret-num, points: 3 }
  - { id: bagels/clues, points: 5 }
  - { id: bagels/only-digits, points: 2 }
  - { id: bagels/play-again, points: 2 }
  - { id: bagels/game, points: 5 }
