const shift = (m: string, k: number): string =>
  m.toLowerCase().replace(/[a-z]/g, (c) => String.fromCharCode(((c.charCodeAt(0) - 71 + k) % 26) + 97));
for (let c = ""; c !== "4"; ) {
  c = prompt("1=encode 2=decode 3=crack 4=quit");
  if (c === "1" || c === "2") {
    const m = prompt();
    let k = 0;
    while (!(k >= 1 && k <= 25 && k % 1 === 0)) k = Number(prompt());
    console.log("result is", shift(m, c === "1" ? k : -k));
  } else if (c === "3") {
    const m = prompt();
    for (let k = 1; k < 26; k++) console.log(k, shift(m, -k));
  }
}
console.log("goodbye");
