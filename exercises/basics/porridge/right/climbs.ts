const d = Number(prompt("Too hot or too cold?"));
console.log(d < 40 ? "too cold" : d <= 60 ? "just right" : "too hot");
