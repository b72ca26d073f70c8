console.log("THEY FIND:", 35 + 48 * 7);
console.log("THEY KEEP:", 371 - 59);
console.log("EACH PIRATE GETS:", 312 / 8);
