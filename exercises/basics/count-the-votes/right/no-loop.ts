let votes = 0;
if (prompt("First?") === "yes") votes += 1;
if (prompt("Second?") === "yes") votes += 1;
if (prompt("Third?") === "yes") votes += 1;
console.log(`VOTES FOR THE CAVE ${votes}`);
