// 1. Start with an empty bag.

// 2. Take things until the player is done.
let thing = prompt("What will you pack?");
while (thing !== "done") {
  // 2.1 Put the thing in the bag.

  // 2.2 Ask again.
  thing = prompt("What will you pack?");
}

// 3. Say how many things there are, and list them.
