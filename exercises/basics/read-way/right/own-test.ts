function isWay(way: string): boolean {
  return way === "left" || way === "right";
}
function readWay(): string {
  let way = prompt("Left or right?");
  while (!isWay(way)) {
    console.log("No such way.");
    way = prompt("Left or right?");
  }
  return way;
}
