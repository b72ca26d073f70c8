const secret = "snow";
const said = prompt("What falls?");
if (said === secret) {
  console.log(`${said}! Well done.`);
} else {
  console.log(`Not ${said}. Bad luck.`);
}
console.log("Bye");
