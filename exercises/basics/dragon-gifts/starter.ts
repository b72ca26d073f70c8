const gift = prompt("What do you give the dragon?");
if (gift === "fish") {
  console.log("The dragon smiles.");
} else if (gift === "gold") {
  console.log("The dragon dances.");
} else {
  console.log("The dragon sleeps.");
}
