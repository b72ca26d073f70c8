const key = prompt("Do you have a key?");
const lamp = prompt("Do you have a lamp?");
if (key === "yes" && lamp === "yes") {
  console.log("The chest opens!");
} else {
  console.log("The chest stays shut.");
}
