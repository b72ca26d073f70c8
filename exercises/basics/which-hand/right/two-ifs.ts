const coin = Math.random() < 0.5 ? 1 : 2;
const hand = Number(prompt("Hand?"));
if (hand !== coin) console.log(`BAD LUCK! The coin was in hand ${coin}.`);
if (hand === coin) console.log(`YOU FOUND IT! The coin was in hand ${coin}.`);
