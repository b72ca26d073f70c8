version: 1
id: guess
title: Guess the Number lab
instructions: |
  You are going to build a whole game, one small function at a time. The computer
  picks a secret number, and the player hunts it down.

  Take the exercises in order, and check each one as you go. You can check as often
  as you like, and it never costs a point. Stuck on one? Move on and come back. Each
  exercise comes with working copies of the functions that it needs.

  When you are ready, hand in your work at the foot of this page.
lessons:
  - guess/pick-the-secret
  - guess/high-or-low
  - guess/read-a-guess
  - guess/give-a-score
  - guess/put-it-together
exercises:
  - { id: guess/random-int, points: 3 }
  - { id: guess/hint, points: 3 }
  - { id: guess/read-guess, points: 5 }
  - { id: guess/score, points: 3 }
  - { id: guess/game, points: 6 }
