const last = Number(prompt("How many sheep?"));
let count = 1;
while (count <= last) {
  console.log(`${count} sheep`);
}
console.log("Good night.");
