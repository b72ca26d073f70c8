function readWay(): string {
  while (true) {
    const way = prompt("Which way?");
    if (way === "left" || way === "right") return way;
    console.log("There is no such way!");
  }
}
