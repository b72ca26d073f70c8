const needed = Number(prompt("How many leaves fill the pond?"));
let leaves = 1;
let days = 0;
while (leaves < needed) {
  leaves = leaves * 2;
  days++;
}
console.log(`Days: ${days}`);
