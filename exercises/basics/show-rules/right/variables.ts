function showRules(): void {
  const prize = "gold";
  console.log("First you pick a door.");
  console.log(`If you are lucky, you find the ${prize}.`);
}
