// expect: should say "1 spin the wheel"
// cause: The option numbers carry on from the last call. Start them at 1 each time.
let n=1;
function printMenu(): void { console.log("What do you want to do next?"); for (const s of ["Spin the wheel","Buy a vowel","Guess the puzzle","Quit"]) console.log(n++ +". "+s); }
