version: 1
id: bagels-go-further
title: "Bagels: Go further"
instructions: |
  Change the rules of Bagels, and write the parts of a program that plays it. When a rule
  changes, look for the steps that it touches before you edit any code.
lessons:
  - bagels/one-edit
  - bagels/two-plans
  - bagels/every-secret
  - bagels/solver
exercises:
  - { id: bagels/no-zero-first, points: 5 }
  - { id: bagels/twice-at-most, points: 5 }
  - { id: bagels/all-secrets, points: 4 }
  - { id: bagels/solver, points: 6 }
