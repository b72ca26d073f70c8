let best = 0;
for (let fish = 1; fish <= 3; fish++) {
  const length = Number(prompt(`Fish ${fish}?`));
  if (length > best) best = length;
}
console.log("The biggest fish is", best);
