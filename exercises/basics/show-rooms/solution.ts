/** Prints each room from first to last. */
function showRooms(first: number, last: number): void {
  for (let room = first; room <= last; room++) {
    console.log(`Room ${room}`);
  }
}
