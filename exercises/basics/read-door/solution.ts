/** Asks until the answer is a real door, and returns it. */
function readDoor(): number {
  let door = Number(prompt("Door 1, 2 or 3?"));
  while (!isDoor(door)) {
    console.log("No such door.");
    door = Number(prompt("Door 1, 2 or 3?"));
  }
  return door;
}
