const word = prompt("Password?");
if (word === "sesame") {
  console.log("Do come in, friend.");
} else {
  console.log("No. Go away.");
}
