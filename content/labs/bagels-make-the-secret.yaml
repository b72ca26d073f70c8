version: 1
id: bagels-make-the-secret
title: "Bagels: Make the secret"
instructions: |
  These exercises are about arrays, and they end with the secret of Bagels. For each
  function, first decide whether it changes the array that it is given, or returns a new
  one. If a result surprises you, draw the names and their arrows.
lessons:
  - bagels/ten-digits
  - bagels/two-names
  - bagels/in-place
  - bagels/fair-shuffle
  - bagels/secret-string
exercises:
  - { id: bagels/copy-of, points: 4 }
  - { id: bagels/double-all, points: 4 }
  - { id: bagels/shuffle, points: 6 }
  - { id: bagels/secret-num, points: 6 }
