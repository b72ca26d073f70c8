text: The program picks a number and the player tries to find it.
exercise: guess/game
drafts: [guess/first-guess, guess/guess-loop, guess/flat-game]
steps:
  - id: 0
    text: Set up the variables
    listsVariables: true
    pseudo: give each variable its starting value

  - id: 1
    text: Pick the secret
    variables:
      secret: the number to find
    steps:
      - id: 1.1
        text: A random whole number
        exercise: guess/random-int
        pseudo: |
          count the numbers from min to max
          multiply a random fraction by that
          round it down
          add min
      - id: 1.2
        text: From 1 to 100
        exercise: guess/secret-number
        pseudo: |
          get a random whole number from 1 to 100
          give it back

  - id: 2
    text: Take guesses until one is right or none is left
    roughText: Take guesses until one is right
    finishedIn: play-your-plan
    ideas:
      - With no limit, nobody could lose. Allow seven guesses.
    variables:
      MAX_GUESSES: how many guesses are allowed
      won: whether a guess was right
    pseudo: |
      while not won and guesses remain:
        do 2.1 to 2.4
    steps:
      - id: 2.1
        text: Read a guess
        exercise: guess/read-guess
        ideas:
          - A typing mistake should not cost a guess.
        pseudo: |
          ask for a guess
          until it is whole and 1 to 100:
            say what is allowed
            ask again
          give back the number
      - id: 2.2
        text: Count it
        variables:
          guessesMade: how many guesses so far
        pseudo: add 1 to the guesses made
      - id: 2.3
        text: Record it
        variables:
          guesses: every guess so far, in order
        pseudo: put the guess at the end of the list
      - id: 2.4
        text: Say high or low
        exercise: guess/hint
        pseudo: |
          below the secret: "Too low"
          above the secret: "Too high"
          otherwise: "You got it!"

  - id: 3
    text: List the guesses
    ideas:
      - Players like to see all their guesses at the end.
    pseudo: |
      print the guesses in order
      if the player lost:
        print the secret

  - id: 4
    text: Give a score
    exercise: guess/score
    ideas:
      - A quicker win should be worth more.
    pseudo: |
      a loss scores 0
      a win scores 1, and 1 more for each guess left over
