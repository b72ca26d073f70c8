title: Spin the Wheel
summary: Build and test one function at a time, then plan a word-puzzle game of your own.
order: 4
game: wheel/puzzle-game
