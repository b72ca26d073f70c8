// expect: After the answer "sesame", the program should say only "come in", but it also said "go away"
// cause: The second reply is outside the if, so it is always printed. Put it inside else { ... }.
const word = prompt("Password?");
if (word === "sesame") {
  console.log("Come in!");
}
console.log("Go away!");
