let slime = Number(prompt("Size?"));
while (slime <= 99) {
  slime = slime + slime;
  console.log("Its size is now", slime);
}
console.log("Crack! The jar breaks.");
