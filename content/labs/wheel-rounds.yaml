version: 1
id: wheel-rounds
title: "Wheel: A game that you can win"
instructions: |
  Every round of a game shows how things stand, takes a choice, and may be the last. In
  this lab you write those parts. Play to every ending before you check your work.

  When you are ready, hand in your work at the foot of this page.
lessons:
  - wheel/smallest-game
  - wheel/the-menu
  - wheel/three-endings
exercises:
  - { id: wheel/show-status, points: 5 }
  - { id: wheel/print-menu, points: 3 }
  - { id: wheel/menu-option, points: 7 }
  - { id: wheel/three-endings, points: 5 }
