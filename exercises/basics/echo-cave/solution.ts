const times = Number(prompt("How many echoes?"));
let echo = 1;
while (echo <= times) {
  console.log("Hello!");
  echo++;
}
console.log("Silence.");
