// expect: After the answer "sesame", the program stopped with an error. Line 5
// cause: The password is text, so it needs quotes.
// when: _ === sesame
const word = prompt("Password?");
if (word === sesame) {
  console.log("Come in!");
} else {
  console.log("Go away!");
}
