version: 1
id: basics-strings
title: "Basics: Strings"
instructions: |
  These four functions look inside strings. If you get stuck, write a short word on paper, with an index under
  each letter, and do the job by hand first. You can check as often as you like, and it never costs a point.
lessons:
  - basics/strings
  - basics/methods
  - basics/each-character
  - basics/by-index
exercises:
  - { id: basics/name-fits, points: 4 }
  - { id: basics/cave-echo, points: 4 }
  - { id: basics/is-shouting, points: 6 }
  - { id: basics/palindrome, points: 6 }
