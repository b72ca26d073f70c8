version: 1
id: bagels-finish-the-game
title: "Bagels: Finish the game"
instructions: |
  Fix two games that go wrong, and then build the whole of Bagels. Before you hand in, try
  a win on the last guess, a loss, a bad answer and a second round.
lessons:
  - bagels/which-loop
  - bagels/hidden-bugs
  - bagels/put-it-together
exercises:
  - { id: bagels/rounds, points: 5 }
  - { id: bagels/plan-repair, points: 5 }
  - { id: bagels/game, points: 10 }
