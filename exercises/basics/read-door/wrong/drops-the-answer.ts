// expect: After the answer "2", readDoor should return 2, but it asked another question
// cause: The new answer is not stored, so the loop keeps testing the first one.
function readDoor(): number {
  let door = Number(prompt("Door 1, 2 or 3?"));
  while (!isDoor(door)) {
    console.log("No such door.");
    Number(prompt("Door 1, 2 or 3?"));
  }
  return door;
}
