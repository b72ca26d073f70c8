function playAgain(): boolean {
  console.log("Another round?");
  const first = prompt()[0];
  if (first === "y" || first === "Y") {
    console.log("Here we go!");
    return true;
  }
  return false;
}
