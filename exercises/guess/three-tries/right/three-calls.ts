function hit(): boolean {
  const n = Number(prompt("?"));
  console.log(n === 42 ? "YOU GOT IT" : n > 42 ? "TOO HIGH" : "TOO LOW");
  return n === 42;
}
if (!hit() && !hit() && !hit()) console.log("THE NUMBER WAS 42");
