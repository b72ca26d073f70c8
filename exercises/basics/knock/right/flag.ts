let open = false;
while (!open) {
  open = prompt("Word?") === "sesame";
  console.log(open ? "COME IN" : "TRY AGAIN");
}
