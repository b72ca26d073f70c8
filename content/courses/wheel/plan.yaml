text: The player uncovers a hidden phrase, letter by letter, to win prize money.
exercise: wheel/puzzle-game
steps:
  - id: 1
    text: Set up the game
    finishedIn: compare-designs
    variables:
      puzzle: the hidden phrase
      usedLetters: which letters have been picked
      total: the money won so far
      chancesLeft: how many chances the player has
    steps:
      - id: 1.1
        text: Pick a puzzle
        exercise: wheel/choose-puzzle
        pseudo: give the phrase at a random index
      - id: 1.2
        text: Start with no letter used
        exercise: wheel/used-letters
        pseudo: make 26 flags, all false
      - id: 1.3
        text: Start the total and the chances
        finishedIn: smallest-game
        pseudo: set the total to 0, and the chances to 5

  - id: 2
    text: Play rounds until it is solved, quit or lost
    finishedIn: compare-designs
    variables:
      solved: whether the player has guessed the phrase
      quit: whether the player has chosen to stop
    steps:
      - id: 2.1
        text: Show how the game stands
        exercise: wheel/show-status
        steps:
          - id: 2.1.1
            text: Work out the board
            exercise: wheel/mask-phrase
            ideas:
              - The board is not kept. It is worked out from the puzzle and the used letters.
            steps:
              - id: 2.1.1.1
                text: Find a letter's flag
                exercise: wheel/letter-index
                pseudo: find how far after A it comes
              - id: 2.1.1.2
                text: Show the character, or hide it
                finishedIn: the-board
                pseudo: |
                  keep a space or a used letter
                  otherwise put _
          - id: 2.1.2
            text: Print it, with the total and the chances
            finishedIn: smallest-game

      - id: 2.2
        text: Take a choice from the menu
        exercise: wheel/menu-option
        steps:
          - id: 2.2.1
            text: Print the menu
            exercise: wheel/print-menu
            pseudo: print the question and four choices
          - id: 2.2.2
            text: Ask until the answer is on it
            finishedIn: the-menu
            pseudo: |
              ask
              while the answer is not in the list:
                say so and ask again

      - id: 2.3
        text: If it is 1, take a spin
        exercise: wheel/take-spin
        steps:
          - id: 2.3.1
            text: Spin the wheel
            exercise: wheel/spin
            pseudo: give the wedge at a random index
          - id: 2.3.2
            text: On 0, empty the total and end the round
            finishedIn: one-spin
          - id: 2.3.3
            text: Get a consonant
            exercise: wheel/get-consonant
            steps:
              - id: 2.3.3.1
                text: Ask, and refuse anything but one letter
                finishedIn: vowels
              - id: 2.3.3.2
                text: Refuse a vowel
                exercise: wheel/is-vowel
                pseudo: see if it is one of the five vowels
              - id: 2.3.3.3
                text: Refuse a used letter
                finishedIn: vowels
              - id: 2.3.3.4
                text: Otherwise mark it, and give it back
                finishedIn: vowels
          - id: 2.3.4
            text: Count it in the puzzle
            exercise: wheel/count-letter
            pseudo: add 1 for each match
          - id: 2.3.5
            text: Pay for each one, or take a chance away
            finishedIn: one-spin

      - id: 2.4
        text: If it is 2, sell a vowel
        exercise: wheel/sell-vowel
        steps:
          - id: 2.4.1
            text: Refuse if no vowel is left
            exercise: wheel/vowels-left
            ideas:
              - A player who was asked for a sixth vowel could never answer. Check first.
            pseudo: look for a vowel that is not used
          - id: 2.4.2
            text: Refuse if they cannot pay
            exercise: wheel/can-buy-vowel
            pseudo: compare the money with the price
          - id: 2.4.3
            text: Get a vowel
            exercise: wheel/get-vowel
            steps:
              - id: 2.4.3.1
                text: Ask, and refuse anything but one letter
                exercise: wheel/is-letter
                pseudo: see if it lies from A to Z
              - id: 2.4.3.2
                text: Refuse a consonant, or a used vowel
                finishedIn: is-it-a-letter
              - id: 2.4.3.3
                text: Otherwise mark it, and give it back
                exercise: wheel/mark-used
                pseudo: set the flag at its index
          - id: 2.4.4
            text: Take the price from the total
            finishedIn: test-from-main

      - id: 2.5
        text: If it is 3, take a guess at the puzzle
        finishedIn: three-endings
        pseudo: |
          ask for the phrase
          if it is right, remember that it is solved
          otherwise take a chance away

      - id: 2.6
        text: If it is 4, quit
        finishedIn: smallest-game
        pseudo: remember that the player has quit

  - id: 3
    text: Show the ending
    finishedIn: smallest-game
    pseudo: |
      show the puzzle
      if it was solved, the winnings are the total
      otherwise they are 0
