const a = Math.floor(Math.random() * 6 + 1);
const b = Math.floor(Math.random() * 6 + 1);
console.log("First die is", a, "and second die is", b, "so the total is", a + b);
