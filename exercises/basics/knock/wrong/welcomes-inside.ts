// expect: After the answer "sesame", the program should say "come in", but it printed nothing
// cause: The welcome is inside the loop. Move it after the closing brace.
let word = prompt("Password?");
while (word !== "sesame") {
  console.log("Try again.");
  word = prompt("Password?");
  console.log("Come in!");
}
