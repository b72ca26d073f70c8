console.log("Each dragon has 4 legs.");
console.log("Together they have", 4 * (8 + 13), "legs.");
