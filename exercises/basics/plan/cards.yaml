sentence: The player opens doors to find gold, and tries not to wake the dragon.
values:
  mood: the dragon
  rooms: the room count
  total: the total
  dragon: the dragon's door
  door: the player's door
  coins: the number of coins
cards:
  Show the title: |
    console.log("DRAGON DOORS");
    console.log("Cross 3 rooms. In each, one door hides a dragon.");
  Start with the dragon asleep: mood = "asleep";
  Set the room count to 0: rooms = 0;
  Set the total to 0: total = 0;
  Hide the dragon: dragon = rollDie(3);
  Read a door: door = readDoor();
  Add 1 to the room count: rooms += 1;
  Wake the dragon: |
    mood = "awake";
    console.log("The dragon wakes! Run!");
  Roll for coins: coins = rollDie(6);
  Show the coins: showFind(coins);
  Add the coins to the total: total += coins;
  Say you escape: console.log("You escape!");
  Tell the total: console.log(`Your total is ${total}.`);
questions:
  the door hides the dragon: door === dragon
  the door is safe: door !== dragon
  the dragon is asleep: mood === "asleep"
  the dragon is awake: mood === "awake"
  rooms are left: rooms < 3
  no rooms are left: rooms >= 3
coarse:
  Collect the coins: |
    Roll for coins
    Show the coins
    Add the coins to the total
  Try a room: |
    Hide the dragon
    Read a door
    Add 1 to the room count
    If the door hides the dragon
      Wake the dragon
    Otherwise
      Collect the coins
  Go through the rooms: |
    Repeat while the dragon is asleep and rooms are left
      Try a room
  Say how it ended: |
    If the dragon is asleep
      Say you escape
    Tell the total
