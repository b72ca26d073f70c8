const count = Number(prompt("Which number?"));
if (count % 2 === 0) {
  console.log(`${count} is even.`);
} else {
  console.log(`${count} is odd.`);
}
