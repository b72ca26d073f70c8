function welcomeGuest(name: string, room: number): void {
  console.log(name + ", welcome to room " + room + ".");
}
