version: 1
id: wheel-vowel
title: "Wheel: Vowels for sale"
instructions: |
  In this lab you sell the player a vowel, but only when that is possible. Some of the
  moments that matter are rare in a real game, so build them in `main` to test them.

  When you are ready, hand in your work at the foot of this page.
lessons:
  - wheel/buy-a-vowel
  - wheel/test-from-main
  - wheel/is-it-a-letter
  - wheel/the-callers-array
exercises:
  - { id: wheel/sell-vowel, points: 5 }
  - { id: wheel/vowels-left, points: 4 }
  - { id: wheel/is-letter, points: 3 }
  - { id: wheel/mark-used, points: 2 }
  - { id: wheel/get-vowel, points: 6 }
