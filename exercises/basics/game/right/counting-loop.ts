let gold = 0;
for (let room = 1; room <= 3; room++) {
  console.log(`Room ${room} of 3`);
  if (readDoor() === Math.ceil(Math.random() * 3)) {
    console.log("A DRAGON WAKES");
    break;
  }
  const found = rollDie(6);
  gold += found;
  showFind(found);
  if (room === 3) console.log("You escape.");
}
console.log("Total is:", gold);
