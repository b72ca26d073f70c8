const magic = prompt("Invent a magic word:");

const answer = prompt("What is frozen water?");
if (answer === "ice") {
  console.log("That is right.");
} else {
  console.log("That is wrong.");
}

const again = prompt("What was your magic word?");
if (magic === again) {
  console.log("The gate opens!");
} else {
  console.log("The gate stays shut.");
}
