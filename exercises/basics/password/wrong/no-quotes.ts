// expect: ?
// cause: The password is text, so it needs quotes.
const word = prompt("Password?");
if (word === sesame) {
  console.log("Come in!");
} else {
  console.log("Go away!");
}
