function showRooms(first: number, last: number): void {
  for (let moves = 0; moves <= last - first; moves++) {
    console.log("ROOM " + (first + moves) + "!");
  }
}
