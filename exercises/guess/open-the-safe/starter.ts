const code = 25;

while (true) {
  const tried = Number(prompt("Code:"));
  if (tried === code) {
    console.log("The safe opens.");
  }
  console.log("Wrong code.");
}
