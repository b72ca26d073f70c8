for (let size = Number(prompt("Slime?")); !(size >= 100); size *= 2) console.log(`SIZE ${2 * size}`);
console.log("THE JAR BREAKS");
