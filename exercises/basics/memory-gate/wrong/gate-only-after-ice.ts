// expect: After the answer "sand", the program should have asked again
// cause: The last question is inside a block, so it is asked only when that block runs. Move it below the whole choice about the water.
// when: if (_ === "ice") { prompt() }
const magic = prompt("Invent a magic word:");
const answer = prompt("What is frozen water?");
if (answer === "ice") {
  console.log("That is right.");
  const again = prompt("What was your magic word?");
  if (magic === again) {
    console.log("The gate opens!");
  } else {
    console.log("The gate stays shut.");
  }
} else {
  console.log("That is wrong.");
}
