version: 1
id: basics-on-your-own
title: "Basics: Games of your own"
instructions: |
  In this lab you design two games from their rules, and then you build them. Use the
  recipe, and finish each design before you start on its game. A design and its game are
  one program, so keep your numbered steps and your examples while you build.

  You can check as often as you like. When you are ready, hand in your work at the foot of
  this page.
lessons:
  - basics/recipe
  - basics/stubs
  - basics/rock-paper-scissors
  - basics/times-tables
exercises:
  - { id: basics/rock-paper-scissors-design, points: 4 }
  - { id: basics/rock-paper-scissors, points: 6 }
  - { id: basics/times-tables-design, points: 4 }
  - { id: basics/times-tables, points: 6 }
