version: 1
id: bagels-make-a-plan
title: "Bagels: Make a plan"
instructions: |
  You have played Bagels, and now you plan it. This lab also gives you practice with a
  loop inside a loop. Work one example on paper before you start each exercise.
lessons:
  - bagels/pico-fermi-bagels
  - bagels/flow-chart
  - bagels/plan-a-round
  - bagels/loops-in-loops
exercises:
  - { id: bagels/plan, points: 6 }
  - { id: bagels/count-picos, points: 4 }
  - { id: bagels/dice-ways, points: 5 }
  - { id: bagels/has-repeat, points: 5 }
