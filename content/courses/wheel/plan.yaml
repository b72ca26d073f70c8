text: The player uncovers a hidden phrase, letter by letter, to win prize money.
exercise: wheel/puzzle-game
steps:
  - id: 1
    text: Offer a choice
    steps:
      - id: 1.1
        text: Can they afford a vowel?
        exercise: wheel/can-buy-vowel
        pseudo: say whether the money is at least the price
      - id: 1.2
        text: Print the menu
        exercise: wheel/print-menu
        pseudo: print the question and four choices
      - id: 1.3
        text: Read a choice
        exercise: wheel/menu-option
        pseudo: |
          print the menu and ask
          until the answer is 1 to 4:
            say so and ask again
          give back the number

  - id: 2
    text: Take a letter
    finishedIn: twenty-six-flags
    ideas:
      - Nobody should be paid twice for one letter. Remember which are used.
    variables:
      usedLetters: 26 flags, one for each letter
    steps:
      - id: 2.1
        text: Is it a vowel?
        exercise: wheel/is-vowel
        pseudo: look for its capital in AEIOU
      - id: 2.2
        text: Is it a letter?
        exercise: wheel/is-letter
        pseudo: see if its capital is from A to Z
      - id: 2.3
        text: Find its index
        exercise: wheel/letter-index
        pseudo: find how far after A it comes
      - id: 2.4
        text: Start with none used
        exercise: wheel/used-letters
        pseudo: make 26 flags, all false
      - id: 2.5
        text: Mark it as used
        exercise: wheel/mark-used
        pseudo: set the flag at its index
      - id: 2.6
        text: Get a consonant
        exercise: wheel/get-consonant
        pseudo: |
          until it is an unused consonant:
            ask, and refuse with a reason
          mark it and give it back
      - id: 2.7
        text: Try it in a small game
        exercise: wheel/guess-consonant
        ideas:
          - A secret that is always X makes the game easy to test.
        pseudo: |
          while not won and guesses remain:
            get a consonant and count it
            say if it is wrong
          say how the game ended

  - id: 3
    text: Show the puzzle
    variables:
      puzzle: the hidden phrase
    steps:
      - id: 3.1
        text: Count a letter
        exercise: wheel/count-letter
        pseudo: add 1 for each match
      - id: 3.2
        text: Hide the unused letters
        exercise: wheel/mask-phrase
        pseudo: |
          for each character:
            keep a space or a used letter
            otherwise put _
      - id: 3.3
        text: Pick a puzzle
        exercise: wheel/choose-puzzle
        pseudo: give the phrase at a random index

  - id: 4
    text: Win and spend money
    variables:
      total: the money won so far
    steps:
      - id: 4.1
        text: Spin the wheel
        exercise: wheel/spin
        pseudo: give the wedge at a random index
      - id: 4.2
        text: Any vowels left?
        exercise: wheel/vowels-left
        ideas:
          - A player who asks for a sixth vowel would be stuck. Check first.
        pseudo: look for a vowel that is not used
      - id: 4.3
        text: Get a vowel
        exercise: wheel/get-vowel
        pseudo: |
          until it is an unused vowel:
            ask, and refuse with a reason
          mark it and give it back

  - id: 5
    text: Play the game, by your own plan
    pseudo: this step is yours to refine
