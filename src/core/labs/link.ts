/** A lab carried in a link. Anyone can make one, so it is checked as a lab file is. */
import { type LinkKind, packFragment, unpackFragment } from "../base/fragment.ts";
import type { Lab } from "./lab.ts";
import { checkLab, type KnownExercises } from "./labFile.ts";
import { labData } from "./writeLab.ts";

const LAB_LINK: LinkKind = {
  maxBytes: 100_000,
  tooBigToMake: "This lab is too long for a link. Shorten its instructions, or share it as a file.",
  tooBigToOpen: "This link holds more than a lab can, so it was not opened.",
  damaged: "This lab's link is damaged, or part of it is missing. Ask for it again, and copy all of it.",
  otherVersion: "This link was made by a newer Stepwise, and this one cannot read it.",
};

export function labToFragment(lab: Lab): string {
  return packFragment(labData(lab), LAB_LINK);
}

export function labFromFragment(fragment: string, known: KnownExercises): Lab {
  return checkLab(unpackFragment(fragment, LAB_LINK), known, () => "The lab in this link");
}
