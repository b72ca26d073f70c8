let votes = 0;
for (let friend = 1; friend <= 3; friend++) {
  const answer = prompt("Shall we go in?");
  if (answer === "yes") {
    votes++;
  }
}
console.log(`Votes for the cave: ${votes}`);
