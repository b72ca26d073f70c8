const n = Number(prompt("Score?"));
if (n > 69) {
  if (n > 89) console.log("GOLD MEDAL");
  else console.log("SILVER MEDAL");
} else {
  if (n > 49) console.log("BRONZE MEDAL");
  else console.log("NO MEDAL");
}
