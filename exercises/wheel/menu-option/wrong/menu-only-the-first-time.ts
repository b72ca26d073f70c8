// expect: should call printMenu
// cause: The menu is shown only the first time the function is called. Show it on every call.
let shown=false;
function getMenuOption(): number { if (!shown) printMenu(); shown=true; for (;;) { const t=prompt(); if (/^[1-4]$/.test(t)) return +t; console.log("isn't a valid option"); } }
