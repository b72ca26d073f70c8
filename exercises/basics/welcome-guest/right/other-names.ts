function welcomeGuest(guest: string, door: number): void {
  const message = `Room ${door} is ready. Welcome, ${guest}!`;
  console.log(message);
}
