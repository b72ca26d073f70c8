version: 1
id: guess-on-your-own
title: "Guess the Number: Games of your own"
instructions: |
  Here are two games, with only their rules. For each, follow the recipe to make a
  design that runs, and then refine it into the finished game. Check as often as you
  like, and hand in your work at the foot of this page.
lessons:
  - guess/sticks
  - guess/i-guess-yours
exercises:
  - { id: guess/sticks-design, points: 4 }
  - { id: guess/sticks, points: 6 }
  - { id: guess/i-guess-yours-design, points: 4 }
  - { id: guess/i-guess-yours, points: 6 }
