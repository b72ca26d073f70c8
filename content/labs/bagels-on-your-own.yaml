version: 1
id: bagels-on-your-own
title: "Bagels: Games of your own"
instructions: |
  In this lab you make two games from their rules alone: a dice game and a word game.
  Play each one by hand first, then design it, and then write one function at a time.
  Keep your numbered steps and your examples in the finished code, because they earn the points for the design.
lessons:
  - bagels/pig
  - bagels/five-letters
exercises:
  - { id: bagels/pig-design, points: 4 }
  - { id: bagels/pig, points: 6 }
  - { id: bagels/five-letters-design, points: 4 }
  - { id: bagels/five-letters, points: 6 }
