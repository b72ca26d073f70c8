// expect: After the answer "4", readDoor should have asked again, but it returned 4
// cause: An if asks again only once. Use while.
function readDoor(): number {
  let door = Number(prompt("Door 1, 2 or 3?"));
  if (!isDoor(door)) {
    console.log("No such door.");
    door = Number(prompt("Door 1, 2 or 3?"));
  }
  return door;
}
