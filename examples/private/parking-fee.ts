import { defineChecks, edgeCases } from "stepwise/checks";

export default defineChecks([edgeCases("A stay of several days", [[2881], [10007]])]);
