let first = prompt("Choose a word:");
let second = prompt("Type it again:");
while (first !== second) {
  console.log("Those are different.");
  first = prompt("Choose a word:");
  second = prompt("Type it again:");
}
console.log("Saved.");
