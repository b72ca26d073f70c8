const word = prompt("Riddle?");
if (word !== "snow") {
  console.log("Bad luck! It was snow.");
} else {
  console.log("WELL DONE");
}
