version: 1
id: wheel-spin
title: "Wheel: The spin"
instructions: |
  A spin needs a random pick, a good letter from the player, and a count. In this lab you
  write those parts, and the step that uses them. Try a test from every group of answers
  that you can think of.

  When you are ready, hand in your work at the foot of this page.
lessons:
  - wheel/one-spin
  - wheel/spin
  - wheel/get-a-consonant
  - wheel/vowels
exercises:
  - { id: wheel/take-spin, points: 6 }
  - { id: wheel/choose-puzzle, points: 3 }
  - { id: wheel/count-letter, points: 3 }
  - { id: wheel/get-consonant, points: 6 }
  - { id: wheel/is-vowel, points: 2 }
