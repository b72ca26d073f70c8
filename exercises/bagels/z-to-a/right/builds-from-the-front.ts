function listFromZ(names: string[]): string {
  let text = "";
  for (const name of copyOf(names).sort()) {
    if (text === "") text = name;
    else text = `${name}, ${text}`;
  }
  return text;
}
