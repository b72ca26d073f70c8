const roll = Math.floor(Math.random() * 10) + 1;
console.log(`You rolled ${roll}`);
