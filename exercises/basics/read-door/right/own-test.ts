function readDoor(): number {
  let door = Number(prompt("Door 1, 2 or 3?"));
  while (door !== 1 && door !== 2 && door !== 3) {
    console.log("No such door.");
    door = Number(prompt("Door 1, 2 or 3?"));
  }
  return door;
}
