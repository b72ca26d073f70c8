const discount = 3;
let price = 8;
const age = Number(prompt("How old are you?"));
if (age < 12) {
  price = price - discount;
}
console.log(`Price: ${price} coins`);
