if ("yes" === prompt("Lamp?")) {
  console.log("you see gold");
} else {
  console.log("too dark");
}
