title: Guess the Number
summary: Turn one sentence into a plan, and the plan into a game, one tested function at a time.
order: 2
game: guess/game
