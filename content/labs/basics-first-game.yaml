version: 1
id: basics-first-game
title: "Basics: Your first game"
instructions: |
  These five short programs use all that you have learnt so far: printing, asking,
  choosing and chance. Write one step at a time, and run the program after each.

  You can check as often as you like. When you are ready, hand in your work at the
  foot of this page.
lessons:
  - basics/first-program
  - basics/values
  - basics/variables
  - basics/if
  - basics/first-plan
  - basics/types
  - basics/chance
  - basics/tiny-game
exercises:
  - { id: basics/wake-up, points: 2 }
  - { id: basics/password, points: 4 }
  - { id: basics/full-bags, points: 4 }
  - { id: basics/shop-change, points: 5 }
  - { id: basics/two-dice, points: 5 }
