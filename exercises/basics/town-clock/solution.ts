const hour = Number(prompt("What is the hour?"));
for (let ring = 1; ring <= hour; ring++) {
  console.log("Dong!");
}
console.log("All is quiet.");
