/** Returns the first letters of a name. */
function getNickname(name: string, size: number): string {
  let nickname = "";
  for (let index = 0; index < size; index++) {
    nickname += name[index];
  }
  return nickname;
}
