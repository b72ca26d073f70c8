// expect: showFind(4) should say "you find 4", but it printed nothing
// cause: The printing is outside the function. Move it between the braces.
function showFind(coins: number): void {}
console.log("You find 4 coins!");
