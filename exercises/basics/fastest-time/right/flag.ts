let fastest = 0;
let isDone = false;
while (!isDone) {
  const time = Number(prompt("Time?"));
  if (time === 0) {
    isDone = true;
  } else if (fastest === 0 || time < fastest) {
    fastest = time;
  }
}
console.log(`FASTEST ${fastest}`);
