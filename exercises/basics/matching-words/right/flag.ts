let same = false;
while (!same) {
  const word = prompt("Word?");
  same = word === prompt("Once more?");
  console.log(same ? "SAVED" : "DIFFERENT");
}
