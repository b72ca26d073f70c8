sentence: The player picks a door, and hopes that the dragon is not behind it.
values:
  dragon: the dragon's door
  door: the player's door
cards:
  Hide the dragon: dragon = Math.floor(Math.random() * 3) + 1;
  Read a door: door = readDoor();
  Say you win: console.log("Gold! You win!");
  Say you lose: console.log("The dragon! You lose.");
  Tell where the dragon is: console.log(`The dragon is behind door ${dragon}.`);
optional: [Tell where the dragon is]
questions:
  the door hides the dragon: door === dragon
  the door is safe: door !== dragon
