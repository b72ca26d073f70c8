const left = Number(prompt("Eggs?")) % 6;
if (left === 0) {
  console.log("Sorry, you can eat 0.");
} else {
  console.log("Good, you can eat " + left);
}
