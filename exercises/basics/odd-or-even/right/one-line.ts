console.log("IT IS", Number(prompt("N?")) % 2 ? "ODD" : "EVEN");
