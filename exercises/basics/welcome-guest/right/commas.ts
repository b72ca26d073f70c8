function welcomeGuest(name: string, room: number): void {
  console.log("Welcome", name);
  console.log("Please go to room", room);
}
