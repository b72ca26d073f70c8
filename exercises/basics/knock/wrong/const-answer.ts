// expect: After the answer "sesame", the program stopped with an error. Line 6
// cause: A const cannot be given a new value. Declare it with let.
const word = prompt("Password?");
while (word !== "sesame") {
  console.log("Try again.");
  word = prompt("Password?");
}
console.log("Come in!");
