function echo(text: string): string {
  let heard = "";
  for (let index = 0; index < text.length * 2; index++) {
    heard += text[Math.floor(index / 2)];
  }
  return heard;
}
