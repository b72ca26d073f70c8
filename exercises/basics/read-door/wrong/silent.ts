// expect: After the answer "7", readDoor should say "no such door", but it asked a question without replying
// cause: The player is asked again, but not told why.
function readDoor(): number {
  let door = Number(prompt("Door 1, 2 or 3?"));
  while (!isDoor(door)) {
    door = Number(prompt("Door 1, 2 or 3?"));
  }
  return door;
}
