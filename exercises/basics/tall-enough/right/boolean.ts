const canRide: boolean = 120 <= Number(prompt("Height?"));
if (canRide) {
  console.log("YOU MAY RIDE");
} else {
  console.log("TOO SHORT");
}
