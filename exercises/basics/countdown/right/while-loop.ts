let n = Number(prompt("From?"));
while (n > 0) {
  console.log(`${n}...`);
  n = n - 1;
}
console.log("LIFTOFF");
