/** Asks until the answer is left or right, and returns it. */
function readWay(): string {
  let way = prompt("Left or right?");
  while (way !== "left" && way !== "right") {
    console.log("No such way.");
    way = prompt("Left or right?");
  }
  return way;
}
