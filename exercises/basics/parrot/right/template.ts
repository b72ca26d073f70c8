const lesson = prompt("Say something:");
console.log(`Your parrot says: "${lesson}! ${lesson}!"`);
