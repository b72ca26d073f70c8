version: 1
id: basics-change-and-repeat
title: "Basics: Change and repeat"
instructions: |
  In these programs, variables change and loops repeat. The first three need only a
  small change, and you write the last two yourself. If one goes wrong, trace it on
  paper or watch it in the stepper, and check as often as you like.
lessons:
  - basics/changing
  - basics/when-it-goes-wrong
  - basics/while
  - basics/counting
exercises:
  - { id: basics/lose-a-life, points: 3 }
  - { id: basics/count-sheep, points: 3 }
  - { id: basics/swap-hands, points: 4 }
  - { id: basics/matching-words, points: 5 }
  - { id: basics/lily-pond, points: 5 }
