version: 1
id: wheel-on-your-own
title: "Wheel: Games of your own"
instructions: |
  In this lab you save a snowman and hide a message, and all the steps and functions are yours to choose.
  Design each program first, and when a step feels too big, solve a smaller problem and grow it.
  Keep your numbered steps and your examples in the finished code, because they earn the points for the design.
lessons:
  - wheel/save-the-snowman
  - wheel/secret-messages
exercises:
  - { id: wheel/snowman-design, points: 4 }
  - { id: wheel/snowman, points: 6 }
  - { id: wheel/secret-messages-design, points: 4 }
  - { id: wheel/secret-messages, points: 6 }
