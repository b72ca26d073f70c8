/** Asks until the answer is left or right, and returns it. */
function readWay(): string {
  let way = prompt("Left or right?");
  if (way !== "left" && way !== "right") {
    console.log("No such way.");
    way = prompt("Left or right?");
  }
  return way;
}

// A test call: press Run, and give two wrong answers.
console.log("readWay returned", readWay());
