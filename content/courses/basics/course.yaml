title: Just enough TypeScript
summary: Never programmed? Start here. Write one line today, and a tiny game within the hour.
order: 1
game: basics/game
