import { defineChecks, type Game, gameTests, range } from "stepwise/checks";

const RULES = {
  trip: "The trip goes on while the player answers yes",
  fish: "Each fish weighs 1 to 6 kilos, at random",
  nothing: "A trip with no fish has a total of 0",
  total: "A fish of 3 kilos or more earns 10 coins for each kilo",
};

/** A program that names a second weight in each turn leaves two trips to follow for each fish, so trips are short. */
const MOST_FISH = 6;

function fishing(game: Game<keyof typeof RULES>): never {
  const fish: number[] = [];
  const answers = (): string[] => (fish.length < MOST_FISH ? ["no", "yes", "stop"] : ["no"]);
  while (game.ask("trip", answers(), 'The player answered "yes".') === "yes") {
    const kilos = game.draw("fish", range(1, 6), "the weight of a fish");
    game.sayValue("fish", "fish of #", kilos);
    fish.push(kilos);
  }
  const total = fish.reduce((sum, kilos) => sum + (kilos >= 3 ? kilos * 10 : 0), 0);
  game.sayValue(fish.length > 0 ? "total" : "nothing", "total is #", total);
  game.end("trip", 'Any answer other than "yes" ends the trip.');
}

export default defineChecks(gameTests(RULES, fishing));
