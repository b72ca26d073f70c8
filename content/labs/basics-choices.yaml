version: 1
id: basics-choices
title: "Basics: Numbers and choices"
instructions: |
  You will fix two programs, and then write three of your own. Work out an example
  by hand before you write any code, and test each rule at its edge.

  When you are ready, hand in your work at the foot of this page.
lessons:
  - basics/remainder
  - basics/compare
  - basics/else-if
  - basics/and-or-not
exercises:
  - { id: basics/spare-eggs, points: 3 }
  - { id: basics/open-chest, points: 3 }
  - { id: basics/whose-turn, points: 4 }
  - { id: basics/bridge-guard, points: 5 }
  - { id: basics/leap-year, points: 5 }
