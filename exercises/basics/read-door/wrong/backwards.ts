// expect: After the answer "2", readDoor should return 2, but it asked another question
// cause: The loop should go on while the answer is not a door. Put ! before the test.
function readDoor(): number {
  let door = Number(prompt("Door 1, 2 or 3?"));
  while (isDoor(door)) {
    console.log("No such door.");
    door = Number(prompt("Door 1, 2 or 3?"));
  }
  return door;
}
