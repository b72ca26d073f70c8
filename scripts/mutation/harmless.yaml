# Mutants that pass because they break no rule of their task, by exercise and then by reason. Model-labelled.
guess/flat-game:
  The introduction is free text:
    - "console.log(`I am thinking of a number from 1 to ${HIGHEST}.`); → dropped"
    - "console.log(`You have ${MAX_GUESSES} tries to find it.`); → dropped"
guess/game:
  The introduction is free text:
    - "console.log(`You have ${MAX_GUESSES} tries to find it.`); → dropped"
guess/guess-loop:
  The introduction is free text:
    - "console.log(`I am thinking of a number from 1 to ${HIGHEST}.`); → dropped"
