/**
 * An SVG runs its scripts when it is opened by itself, but never when it is shown as an image. So an author's SVG
 * only travels as the one image inside an SVG of ours.
 */
import { decodeText } from "../../base/text.ts";
import { dataAddress } from "./addresses.ts";
import type { Refuse } from "./read.ts";

const NAMESPACE = "http://www.w3.org/2000/svg";
const PIXELS: Partial<Record<string, number>> = {
  px: 1,
  pt: 96 / 72,
  pc: 16,
  mm: 96 / 25.4,
  cm: 96 / 2.54,
  in: 96,
};

/** The value of one of a tag's attributes, as it is written. */
export function attributeOf(tag: string, name: string): string | undefined {
  for (const [, key = "", ...values] of tag.matchAll(/\s([\w:-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))/g))
    if (key.toLowerCase() === name.toLowerCase()) return values.find((value) => value !== undefined);
  return undefined;
}

/** Zero for a percentage, or for no length. */
function pixelsIn(length = ""): number {
  const [, amount, unit] = /^([\d.]+)([a-z]*)$/.exec(length.trim()) ?? [];
  return Number(amount) * (PIXELS[unit || "px"] ?? 0) || 0;
}

export function harmlessSvg(bytes: Uint8Array, refuse: Refuse): Uint8Array {
  const text = decodeText(bytes).replace(/<!--.*?-->/gs, "");
  const root = /<svg\s[^>]*>/.exec(text)?.[0] ?? "";
  if (attributeOf(root, "xmlns") !== NAMESPACE)
    refuse(`cannot be shown. It must have <svg xmlns="${NAMESPACE}">.`);
  const [, , boxWidth = 0, boxHeight = 0] = (attributeOf(root, "viewBox") ?? "")
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  const givenHeight = pixelsIn(attributeOf(root, "height"));
  const width = pixelsIn(attributeOf(root, "width")) || (givenHeight * boxWidth) / boxHeight || boxWidth;
  const height = givenHeight || (width * boxHeight) / boxWidth;
  if (![width, height].every((side) => side > 0 && Number.isFinite(side)))
    refuse("has no size. Give its <svg> a viewBox, or a width and a height.");
  const size = `width="${width}" height="${height}"`;
  return new TextEncoder().encode(
    `<svg xmlns="${NAMESPACE}" ${size} viewBox="0 0 ${width} ${height}"><image ${size} href="${dataAddress("svg", bytes)}"/></svg>`,
  );
}
