version: 1
id: basics-arrays
title: "Basics: Arrays, and the whole game"
instructions: |
  In this lab you write five whole functions that read or build arrays. Before you write
  each one, work out its example by hand, and notice what you have to remember.

  You can check as often as you like. When you are ready, hand in your work at the foot of
  this page.
lessons:
  - basics/arrays
  - basics/array-loops
  - basics/plan-the-rooms
  - basics/dragon-doors
exercises:
  - { id: basics/first-and-last, points: 3 }
  - { id: basics/empty-rooms, points: 4 }
  - { id: basics/best-room, points: 5 }
  - { id: basics/number-chain, points: 4 }
  - { id: basics/tally, points: 4 }
