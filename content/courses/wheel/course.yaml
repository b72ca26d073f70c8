title: Spin the Wheel
summary: Build and test one function at a time, then plan a word-puzzle game of your own.
order: 4
game: wheel/puzzle-game
units:
  - { id: build-and-test, title: Build and test, lab: wheel-build-and-test }
  - { id: work-with-letters, title: Work with letters, lab: wheel-work-with-letters }
  - { id: parts-for-the-big-game, title: Parts for the big game, lab: wheel-parts-for-the-big-game }
  - { id: the-capstone, title: The capstone, lab: wheel-the-capstone }
  - { id: on-your-own, title: Games of your own, lab: wheel-on-your-own }
