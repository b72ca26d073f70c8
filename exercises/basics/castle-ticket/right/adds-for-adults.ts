let price = 5;
const age = Number(prompt("Age?"));
if (age >= 13) {
  price = price + 3;
}
console.log("Price", price);
