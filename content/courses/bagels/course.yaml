title: Bagels
summary: Build a code-breaking game out of strings and arrays, then write the program that beats it.
order: 3
game: bagels/game
