// expect: should say "1 spin the wheel"
let n=1;
function printMenu(): void { console.log("What do you want to do next?"); for (const s of ["Spin the wheel","Buy a vowel","Guess the puzzle","Quit"]) console.log(n++ +". "+s); }
