// expect: ?
// cause: The replies are the wrong way round. The first block runs when the condition is true.
const word = prompt("Password?");
if (word !== "sesame") {
  console.log("Come in!");
} else {
  console.log("Go away!");
}
