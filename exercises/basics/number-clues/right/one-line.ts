const n = Number(prompt("Secret?"));
const gap = Math.floor(n / 10) - (n % 10);
console.log("small", 50 >= n, "odd", n % 2 > 0, "twins", gap === 0, "downhill", gap >= 1);
