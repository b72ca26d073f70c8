// expect: After the answer "sesame", the program stopped with an error. Line 5
const word = prompt("Password?");
while (word !== "sesame") {
  console.log("Try again.");
  word = prompt("Password?");
}
console.log("Come in!");
