// expect: After the answer "sesame", the program should say "come in", but it said "Go away!"
// cause: Comparing text is exact. The password has a small s.
const word = prompt("Password?");
if (word === "Sesame") {
  console.log("Come in!");
} else {
  console.log("Go away!");
}
