// expect: After the answer "sesames", the program should have asked again
// cause: An answer that only contains the password gets in. Compare the whole answer with !==.
let word = prompt("Password?");
while (!word.includes("sesame")) {
  console.log("Try again.");
  word = prompt("Password?");
}
console.log("Come in!");
