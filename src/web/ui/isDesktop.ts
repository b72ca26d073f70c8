/** False on a touch screen, which gets symbol keys and no Monaco. editor.css asks the same question. */
export function isDesktop(): boolean {
  return matchMedia("(hover: hover) and (pointer: fine)").matches;
}
