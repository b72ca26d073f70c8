function nameFits(name: string): boolean {
  return name[0] !== undefined && name[8] === undefined;
}
