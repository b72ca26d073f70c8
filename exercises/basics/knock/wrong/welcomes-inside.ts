// expect: ?
// cause: The welcome is inside the loop. Move it after the closing brace.
let word = prompt("Password?");
while (word !== "sesame") {
  console.log("Try again.");
  word = prompt("Password?");
  console.log("Come in!");
}
