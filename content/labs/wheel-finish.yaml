version: 1
id: wheel-finish
title: "Wheel: Finish the game"
instructions: |
  In this lab you join tested parts into two whole games. The design and the big game
  share one program, so keep your numbered steps and your examples as you build. A lab has
  its own drafts, so you can paste in your code from the lessons.

  When you are ready, hand in your work at the foot of this page.
lessons:
  - wheel/a-small-game
  - wheel/your-own-plan
exercises:
  - { id: wheel/guess-consonant, points: 5 }
  - { id: wheel/design, points: 3 }
  - { id: wheel/puzzle-game, points: 12 }
