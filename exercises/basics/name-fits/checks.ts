import { defineChecks, examples } from "stepwise/checks";
import { each } from "../../calls.ts";

export default defineChecks([
  examples("A name of 1 to 8 characters fits", each(["Ada", "J", "Jo", "Isabella", "Mei Ling"])),
  examples("A longer name does not fit", each(["Alexandra", "Anna Mary", "Maximilian the Great"])),
  examples("An empty name does not fit", each([""])),
]);
