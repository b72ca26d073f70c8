const last = Number(prompt("How many sheep?"));
let count = 1;
while (count <= last) {
  console.log(`${count} sheep`);
  count++;
}
console.log("Good night.");
