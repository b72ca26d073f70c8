version: 1
id: guess-one-function-at-a-time
title: "Guess the Number: One function at a time"
instructions: |
  Two of these functions have bugs, and two are yours to write. Decide on your tests
  first, and make each bug happen before you fix it. Check as often as you like, and
  hand in your work at the foot of this page.
lessons:
  - guess/pick-the-secret
  - guess/bug-hunt
  - guess/high-or-low
  - guess/read-a-guess
exercises:
  - { id: guess/fair-spinner, points: 4 }
  - { id: guess/how-close, points: 5 }
  - { id: guess/read-guess, points: 6 }
  - { id: guess/random-spaced, points: 5 }
