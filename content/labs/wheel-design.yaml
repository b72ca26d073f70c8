version: 1
id: wheel-design
title: "Wheel: Design the game"
instructions: |
  In this lab you plan before you program. You make a card plan for a small game, and a
  design with stubs for a big one. Then you fix a program that keeps losing its money.

  When you are ready, hand in your work at the foot of this page.
lessons:
  - wheel/play-by-hand
  - wheel/what-to-remember
  - wheel/design-the-game
  - wheel/compare-designs
exercises:
  - { id: wheel/consonant-plan, points: 6 }
  - { id: wheel/design, points: 10 }
  - { id: wheel/lost-money, points: 4 }
