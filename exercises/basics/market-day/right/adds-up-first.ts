const gold = Number(prompt("Gold?"));
let spent = 0;
let price = -1;
while (price !== 0) {
  price = Number(prompt("Price?"));
  spent += price;
}
console.log("The gold left is", gold - spent);
