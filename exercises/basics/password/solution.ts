const word = prompt("Password?");
if (word === "sesame") {
  console.log("Come in!");
} else {
  console.log("Go away!");
}
