const word = prompt("Password?");
if (word === "sesame") {
  console.log("Come in!");
}
if (word !== "sesame") {
  console.log("Go away!");
}
