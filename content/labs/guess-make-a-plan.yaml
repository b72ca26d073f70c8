version: 1
id: guess-make-a-plan
title: "Guess the Number: Make a plan"
instructions: |
  Here you will stop a loop, set a limit, find two rules from examples, and write a
  small game. Play an example by hand before you write any code. Check as often as you
  like, and hand in your work at the foot of this page.
lessons:
  - guess/one-sentence
  - guess/keep-guessing
  - guess/grow-the-plan
  - guess/play-your-plan
  - guess/repair-a-plan
  - guess/add-a-feature
  - guess/give-a-score
  - guess/plan-to-program
exercises:
  - { id: guess/open-the-safe, points: 3 }
  - { id: guess/prize, points: 3 }
  - { id: guess/three-tries, points: 4 }
  - { id: guess/time-bonus, points: 4 }
  - { id: guess/warmer-colder, points: 6 }
