text: The player opens doors to find gold, and tries not to wake the dragon.
exercise: basics/game
drafts: [basics/three-doors]
steps:
  - id: 0
    text: Set up the variables
    listsVariables: true
    pseudo: give each variable its starting value

  - id: 1
    text: Show the title
    exercise: basics/title-screen
    pseudo: print the name of the game

  - id: 2
    text: Try rooms until the dragon wakes or none is left
    roughText: Try a room
    finishedIn: dragon-doors
    ideas:
      - A game with one room is over too soon, so have three rooms.
    variables:
      isAwake: whether the dragon has woken
    pseudo: |
      while the dragon sleeps and rooms are left:
        do 2.1 to 2.4
    steps:
      - id: 2.1
        text: Hide the dragon
        pseudo: pick 1, 2 or 3 at random
      - id: 2.2
        text: Read a door
        finishedIn: testing
        ideas:
          - Players make typing mistakes, so let them try again.
        steps:
          - id: 2.2.1
            text: Check that the door exists
            exercise: basics/is-door
            pseudo: it is a whole number from 1 to 3
          - id: 2.2.2
            text: Ask until it is real
            exercise: basics/read-door
            pseudo: |
              ask for a door
              while it is not a real door:
                say so, and ask again
              return the door
      - id: 2.3
        text: Say what is behind it
        finishedIn: dragon-doors
        pseudo: |
          if it is the dragon's door:
            the dragon wakes
          otherwise:
            do 2.4
      - id: 2.4
        text: Collect the coins
        finishedIn: arrays
        variables:
          finds: the coins found in each room
        steps:
          - id: 2.4.1
            text: Roll for coins
            exercise: basics/roll-die
            pseudo: pick 1 to 6 at random
          - id: 2.4.2
            text: Announce them
            exercise: basics/show-find
            pseudo: print how many coins were found

  - id: 3
    text: Count the gold
    exercise: basics/total
    pseudo: |
      start the total at 0
      for each find:
        add it to the total
