function doubleAll(list: number[]): void {
  let i = list.length;
  while (i > 0) {
    i--;
    list[i] += list[i];
  }
}
