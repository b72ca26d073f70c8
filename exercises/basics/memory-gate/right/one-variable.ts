const magic = prompt("Word?");
if (prompt("Frozen water?") === "ice") {
  console.log("that is right");
} else {
  console.log("that is wrong");
}
if (prompt("Word?") === magic) {
  console.log("gate opens");
} else {
  console.log("gate stays shut");
}
