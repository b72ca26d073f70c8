function countEmpty(rooms: number[]): number {
  let empty = rooms.length;
  for (let i = 0; i < rooms.length; i++) {
    if (rooms[i] > 0) empty -= 1;
  }
  return empty;
}

console.log(countEmpty([4, 0, 6, 0, 1]));
