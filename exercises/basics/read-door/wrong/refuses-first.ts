// expect: should say "no such door" only after a wrong answer
// cause: The loop starts before there is an answer. Read a door once before the loop.
function readDoor(): number {
  let door = 0;
  while (!isDoor(door)) {
    console.log("No such door.");
    door = Number(prompt("Door 1, 2 or 3?"));
  }
  return door;
}
