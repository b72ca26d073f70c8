let left = Number(prompt("Spiders?"));
let legs = 0;
while (left > 0) {
  legs = legs + 8;
  console.log(legs, "LEGS");
  left--;
}
