function showRooms(first: number, last: number): void {
  let line = `Room ${first}`;
  for (let room = first + 1; room <= last; room++) {
    line += `, room ${room}`;
  }
  console.log(line);
}
