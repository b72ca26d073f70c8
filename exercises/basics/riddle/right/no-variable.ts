if ("snow" === prompt("What is white?")) console.log("Yes, well done.");
else console.log("No, bad luck.");
