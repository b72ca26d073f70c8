function shift(text: string, by: number): string {
  const codes = Array.from(text.toUpperCase(), (one) => one.charCodeAt(0));
  return String.fromCharCode(...codes.map((code) => (code < 65 || code > 90 ? code : 65 + ((code - 39 + by) % 26))));
}

let running = true;
while (running) {
  console.log("+-------------+\n| [1] ENCODE  |\n| [2] DECODE  |\n| [3] CRACK   |\n| [4] QUIT    |\n+-------------+");
  const choice = prompt(">>");
  switch (choice) {
    case "1":
    case "2": {
      const text = prompt("MESSAGE >>");
      let key = prompt("KEY >>");
      while (!/^([1-9]|1\d|2[0-5])$/.test(key)) key = prompt("INVALID. KEY >>");
      console.log(`🔐 RESULT IS >>>${shift(text, choice === "1" ? +key : -key)}<<<`);
      break;
    }
    case "3": {
      const text = prompt("MESSAGE >>");
      for (let row = 0; row < 5; row++) {
        const keys = [1, 6, 11, 16, 21].map((key) => key + row);
        console.log(keys.map((key) => `| ${String(key).padStart(2, "0")} | ${shift(text, -key)} `).join(""));
      }
      break;
    }
    case "4":
      running = false;
      console.log("*** GOODBYE ***");
      break;
    default:
      console.log("UNKNOWN COMMAND");
  }
}
