version: 1
id: lab-6
title: "Lab 6: Café letters"
instructions: |
  Upload your hand-in to the course page.
lessons: [wheel/vowels]
exercises:
  - { id: wheel/is-vowel, points: 4 }
  - { id: wheel/get-consonant, points: 6.5 }
style: 20
types: 10
due:
  at: 2026-10-31 23:59
  zone: America/New_York
late:
  percentPerDay: 10
  mostDays: 3
  graceMinutes: 15
hints: false
