const roll = Math.floor(Math.random() * 11) + 1;
console.log("THE CHEST HOLDS " + (roll + 9));
