console.log("You plant a magic tree.");
const today: number = Number(prompt("How many metres?"));
console.log(`Today it is ${today} metres tall. In 1 night it grows to ${today + 2} metres!`);
console.log("Sleep well.");
