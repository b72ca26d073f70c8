function play(): string {
  for (let guess = 1; guess <= 3; guess++) {
    const answer = prompt(`Guess ${guess}:`).toLowerCase();
    if (answer === "otter") {
      return "You solved it!";
    }
    if (answer === "quit") {
      return "You gave up. Come back soon.";
    }
    console.log(`No, "${answer}" is not right.`);
  }
  return "Out of chances.";
}

console.log(play());
