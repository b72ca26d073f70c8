const GIFT = 5;

const coins = prompt("How many coins do you have?");
const total = coins + GIFT;
console.log(`You now have ${total} coins.`);
