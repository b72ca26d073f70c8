/** The words that a plan's link and a program's have in common. */
export const REFUSALS = {
  damaged: "This link is damaged, or part of it is missing. Ask for it again, and copy all of it.",
  otherVersion: "This link was made by another version of Stepwise, which this one cannot read.",
};
