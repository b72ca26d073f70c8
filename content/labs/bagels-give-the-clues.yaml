version: 1
id: bagels-give-the-clues
title: "Bagels: Give the clues"
instructions: |
  Here you sort, split and join, and you write the function that gives the clues. Work out
  two or three answers by hand first. They will make good test calls.
lessons:
  - bagels/sort-and-join
  - bagels/split
  - bagels/clues
exercises:
  - { id: bagels/z-to-a, points: 4 }
  - { id: bagels/list-clues, points: 4 }
  - { id: bagels/same-digits, points: 5 }
  - { id: bagels/clues, points: 7 }
