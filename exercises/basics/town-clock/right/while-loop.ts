const hour = Number(prompt("Hour?"));
let rung = 0;
while (rung !== hour) {
  rung++;
  console.log(`Dong number ${rung}`);
}
console.log("All is quiet");
