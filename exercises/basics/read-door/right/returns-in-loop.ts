function readDoor(): number {
  while (true) {
    const n = Number(prompt("Door?"));
    if (isDoor(n)) return n;
    console.log("There is no such door!");
  }
}
