// expect: ?
// cause: The printing is outside the function. Move it between the braces.
function showFind(coins: number): void {}
console.log("You find 4 coins!");
