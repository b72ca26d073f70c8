let time = Number(prompt("Time? (0 to stop)"));
let fastest = time;
while (time !== 0) {
  if (time < fastest) {
    fastest = time;
  }
  time = Number(prompt("Time? (0 to stop)"));
}
console.log(`Fastest: ${fastest}`);
