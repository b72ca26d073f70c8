version: 1
id: basics-loop-patterns
title: "Basics: Four useful loops"
instructions: |
  Each of these programs is like a loop that you have met: it counts, adds up, picks
  out matches, or keeps the best so far. Before you type, ask what happens before the
  loop, what repeats, and what happens after it. You can check as often as you like.
lessons:
  - basics/for
  - basics/totals
  - basics/choice-in-a-loop
  - basics/largest
exercises:
  - { id: basics/town-clock, points: 3 }
  - { id: basics/count-the-votes, points: 3 }
  - { id: basics/frog-jumps, points: 4 }
  - { id: basics/average-score, points: 5 }
  - { id: basics/top-player, points: 5 }
