function canFollow(first: string, second: string): boolean {
  const last = first.length - 1;
  if (second[2] === undefined) {
    console.log("Too short!");
    return false;
  } else if (first === second) {
    return false;
  } else if (first[last - 1] !== second[0]) {
    return false;
  } else if (first[last] !== second[1]) {
    return false;
  }
  return true;
}
