const isRecord = Number(prompt("Best?")) < Number(prompt("Yours?"));
if (isRecord) {
  console.log("NEW RECORD");
} else {
  console.log("TRY AGAIN");
}
