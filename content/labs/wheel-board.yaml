version: 1
id: wheel-board
title: "Wheel: Letters on the board"
instructions: |
  Twenty-six flags remember which letters are used. In this lab you make them, and ask
  them three different questions. Work out each answer by hand before you run your test.

  When you are ready, hand in your work at the foot of this page.
lessons:
  - wheel/twenty-six-flags
  - wheel/the-board
  - wheel/letter-to-index
exercises:
  - { id: wheel/used-letters, points: 2 }
  - { id: wheel/letter-index, points: 3 }
  - { id: wheel/mask-phrase, points: 5 }
  - { id: wheel/is-uncovered, points: 5 }
  - { id: wheel/unused-letters, points: 5 }
