# Each step is finished in the lesson after the one in which the learner refines it.
text: The program makes a secret of three digits and the player works it out from clues.
exercise: bagels/game
steps:
  - id: 1
    text: Explain the clues
    pseudo: say what Fermi, Pico and Bagels mean

  - id: 2
    text: Play a round
    steps:
      - id: 2.1
        text: Make the secret
        exercise: bagels/secret-num
        finishedIn: sort-and-join
        variables:
          NUM_DIGITS: how long the secret is
          secretNum: the digits to find, as a string
        steps:
          - id: 2.1.1
            text: List the digits
            exercise: bagels/list-digits
            finishedIn: two-names
            pseudo: |
              start with an empty list
              add each digit from 0 to 9
          - id: 2.1.2
            text: Shuffle them
            exercise: bagels/shuffle
            finishedIn: secret-string
            ideas:
              - Each digit is in the list once, so the secret cannot repeat one.
            pseudo: |
              for each index, last down to 1:
                pick an index up to this one
                swap the two items
          - id: 2.1.3
            text: Join the first few
            finishedIn: sort-and-join
            pseudo: |
              start with an empty string
              put each digit on its end
      - id: 2.2
        text: Take guesses until one is right or none is left
        finishedIn: which-loop
        ideas:
          - Ten guesses are enough for a careful player.
        variables:
          MAX_GUESSES: how many guesses are allowed
          turn: which guess this is
        pseudo: |
          for each turn, 1 to 10:
            do 2.2.1 to 2.2.3
        steps:
          - id: 2.2.1
            text: Read a guess
            exercise: bagels/read-digits
            finishedIn: continue
            ideas:
              - A typing mistake should not cost a guess.
            pseudo: |
              until the answer is 3 digits:
                ask for a guess
            steps:
              - id: 2.2.1.1
                text: Is it only digits?
                exercise: bagels/only-digits
                finishedIn: ask-until-right
                pseudo: |
                  if the text is empty: no
                  for each character:
                    if it is not a digit: no
                  after the loop: yes
          - id: 2.2.2
            text: Give the clues
            exercise: bagels/clues
            finishedIn: only-digits
            ideas:
              - Sort the clues, or their order tells the player too much.
            pseudo: |
              the secret itself: "You got it!"
              for each index of the guess:
                same digit here: Fermi
                elsewhere: Pico
              no clues: "Bagels"
              sort the clues and join them
          - id: 2.2.3
            text: Stop if it is right
            pseudo: |
              if the guess is the secret:
                end the round
      - id: 2.3
        text: After a loss, tell the secret
        pseudo: print what the answer was

  - id: 3
    text: Ask whether to play again
    exercise: bagels/play-again
    finishedIn: which-loop
    ideas:
      - One round is never enough.
    pseudo: |
      ask once
      starts with y: back to step 2
      otherwise: stop
