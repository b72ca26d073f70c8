version: 1
id: basics-functions
title: "Basics: Functions"
instructions: |
  Each of these exercises is about one small function. Before you write it, ask what goes in and what
  comes out, and work out one example by hand. You can check as often as you like, and it never costs a point.
lessons:
  - basics/functions
  - basics/arguments
  - basics/return
  - basics/whole-function
  - basics/scope
  - basics/testing
exercises:
  - { id: basics/welcome-guest, points: 3 }
  - { id: basics/count-legs, points: 3 }
  - { id: basics/ferry-price, points: 4 }
  - { id: basics/three-sticks, points: 5 }
  - { id: basics/nights-to-wait, points: 5 }
