const first = Number(prompt("First?"));
const second = Number(prompt("Second?"));
const third = Number(prompt("Third?"));
console.log("Total is", first + second + third);
