import { defineChecks, gameTests } from "stepwise/checks";
import { dragonDoors, oneDoorInThree, RULES } from "../model.ts";

export default defineChecks([...gameTests(RULES, dragonDoors), oneDoorInThree]);
