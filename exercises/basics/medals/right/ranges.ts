const n = Number(prompt("Score?"));
if (n >= 50 && n <= 69) console.log(n, "earns the bronze medal");
if (n >= 70 && n <= 89) console.log(n, "earns the silver medal");
if (n >= 90) console.log(n, "earns the gold medal");
if (n <= 49) console.log(n, "earns no medal");
