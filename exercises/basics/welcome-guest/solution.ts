/** Welcomes a guest, and tells them their room. */
function welcomeGuest(name: string, room: number): void {
  console.log(`Welcome, ${name}! You are in room ${room}.`);
}
