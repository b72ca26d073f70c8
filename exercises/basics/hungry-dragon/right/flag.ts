let isFed = false;
while (!isFed) {
  isFed = prompt("Food?") === "fish";
  console.log(isFed ? "Thank you!" : "The dragon is still hungry.");
}
