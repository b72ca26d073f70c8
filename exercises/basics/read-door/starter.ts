/** Asks until the answer is a real door, and returns it. */
function readDoor(): number {
  // 2.2.2 Ask until it is real.
  return 0;
}

// A test call: press Run, and try to fool your function.
console.log("readDoor returned", readDoor());
