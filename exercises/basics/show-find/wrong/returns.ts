// expect: showFind(4) should say "you find 4", but it printed nothing
// cause: The message is returned, so nobody sees it. This function should print it.
// when: return _
// unless: console
function showFind(coins: number): string {
  return (`You find ${coins} coins!`);
}
