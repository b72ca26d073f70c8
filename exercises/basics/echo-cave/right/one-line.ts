const times = Number(prompt("How many times do you hear hello?"));
let sound = "";
let done = 0;
while (done !== times) {
  sound = `${sound}hello `;
  done = done + 1;
}
console.log(`${sound}(silence)`);
