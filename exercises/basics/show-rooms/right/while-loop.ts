function showRooms(first: number, last: number): void {
  let room = first;
  while (room <= last) {
    console.log("You walk through room", room);
    room++;
  }
}
