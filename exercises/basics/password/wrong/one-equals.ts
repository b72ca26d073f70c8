// expect: ?
// cause: One equals sign stores a value. To compare two values, use ===.
let word = prompt("Password?");
if (word = "sesame") {
  console.log("Come in!");
} else {
  console.log("Go away!");
}
