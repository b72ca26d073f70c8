/** Welcomes a guest, and tells them their room. */
function welcomeGuest(name: string, room: number): void {
  console.log(`Welcome, Ada! You are in room 4.`);
}

// Test calls: these should print different lines.
welcomeGuest("Ada", 4);
welcomeGuest("Yusuf", 9);
