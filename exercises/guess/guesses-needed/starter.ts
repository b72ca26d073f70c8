// Write guessesNeeded here, with test calls under it.
