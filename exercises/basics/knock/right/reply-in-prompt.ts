let w = prompt("Password?");
while (w !== "sesame") {
  w = prompt("Try again:");
}
console.log("Come in");
