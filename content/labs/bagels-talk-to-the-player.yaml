version: 1
id: bagels-talk-to-the-player
title: "Bagels: Talk to the player"
instructions: |
  Players type all kinds of things, and these functions must be ready for them. Test each
  one with a good answer, a bad answer and an empty answer.
lessons:
  - bagels/only-digits
  - bagels/ask-until-right
  - bagels/continue
  - bagels/what-to-say
exercises:
  - { id: bagels/has-digit, points: 4 }
  - { id: bagels/bad-name, points: 4 }
  - { id: bagels/add-answers, points: 4 }
  - { id: bagels/read-digits, points: 5 }
  - { id: bagels/play-again, points: 3 }
