const GIFT = 5;

const coins = Number(prompt("How many coins do you have?"));
const total = coins + GIFT;
console.log(`You now have ${total} coins.`);
