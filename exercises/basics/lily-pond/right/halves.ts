let pond = Number(prompt("Leaves?"));
let days = 0;
while (pond > 1) {
  pond = pond / 2;
  days = days + 1;
}
console.log("The number of days is", days);
