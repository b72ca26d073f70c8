let size = Number(prompt("How big is the slime?"));
while (size < 100) {
  size = size * 2;
  console.log(`Size: ${size}`);
}
console.log("The jar breaks!");
