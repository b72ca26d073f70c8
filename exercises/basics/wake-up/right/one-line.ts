console.log("You open the door, the dragon wakes, and you run away!");
