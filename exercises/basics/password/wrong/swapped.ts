// expect: After the answer "sesame", the program should say "come in", but it said "Go away!"
// cause: The replies are the wrong way round. The first block runs when the condition is true.
const word = prompt("Password?");
if (word !== "sesame") {
  console.log("Come in!");
} else {
  console.log("Go away!");
}
