const left = Number(prompt("Odd or even?")) % 2;
if (left === 1) {
  console.log("It is odd, not even.");
} else {
  console.log("It is even, not odd.");
}
