function getRows(height: number, width: number): string[] {
  let line = "";
  while (line.length < width) line = line + "#";
  const box: string[] = [];
  while (box.length < height) box.push(line);
  return box;
}
