version: 1
id: wheel
title: Spin the Wheel lab
instructions: |
  Players type all sorts of things. In this lab you write the parts of a word game that
  stay calm about it: a menu, a vowel spotter, and a function that keeps asking until it
  gets a fresh consonant. Then you use them in a small game.

  Try each function from `main` before you check it. Give it a good answer, then the
  strangest one that you can think of.

  This time, style counts too. Once an exercise passes, read its style advice, tidy your
  code and check again. Write it for the next person who reads it.

  When you are ready, hand in your work at the foot of this page.
lessons:
  - wheel/test-from-main
  - wheel/the-menu
  - wheel/vowels
  - wheel/get-a-consonant
  - wheel/a-small-game
exercises:
  - { id: wheel/print-menu, points: 2 }
  - { id: wheel/menu-option, points: 4 }
  - { id: wheel/is-vowel, points: 3 }
  - { id: wheel/get-consonant, points: 6 }
  - { id: wheel/guess-consonant, points: 5 }
style: 20
