for (let left = Number(prompt("Hour?")); left > 0; left--) {
  console.log("DONG");
}
console.log("Now all is quiet again.");
