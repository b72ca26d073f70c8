function readDoor(): number {
  let door = Number(prompt("Door 1, 2 or 3?"));
  while (!isDoor(door)) {
    door = Number(prompt("No such door. Door 1, 2 or 3?"));
  }
  return door;
}
