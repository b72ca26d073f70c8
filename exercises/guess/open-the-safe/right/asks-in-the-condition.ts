while (prompt("Code:") !== "25") console.log("WRONG CODE");
console.log("SAFE OPENS");
