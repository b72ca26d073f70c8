const roll = 10 - Math.floor(Math.random() * 10);
console.log(`You rolled ${roll}.`);
