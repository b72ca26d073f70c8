// expect: After the answer "2", readDoor should return 2, but it printed "2" and returned nothing
// cause: The answer is printed, but not returned. Only return hands it back to the code that called the function.
function readDoor(): number {
  let door = Number(prompt("Door 1, 2 or 3?"));
  while (!isDoor(door)) {
    console.log("No such door.");
    door = Number(prompt("Door 1, 2 or 3?"));
  }
  console.log(door);
}
