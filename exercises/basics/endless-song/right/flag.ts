let sings = true;
while (sings) {
  sings = prompt("Sing?") === "yes";
  console.log(sings ? "La, la, la." : "Goodbye!");
}
