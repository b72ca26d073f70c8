import { any, defineChecks, generated, type Test } from "stepwise/checks";
import { aspect, each } from "../../calls.ts";

const LISTS = each([
  [7, 8, 9],
  [5, 1, 3, 20],
]);

function doubles(name: string, index: number): Test {
  return aspect(name, LISTS, ({ args }, [items]) => {
    return (args[0] as unknown[]).at(index) === 2 * Number(items.at(index));
  });
}

export default defineChecks([
  doubles("The first item is doubled", 0),
  doubles("The second item is doubled", 1),
  doubles("The last item is doubled", -1),
  aspect(
    "The array keeps its length",
    LISTS,
    ({ args }, [items]) => (args[0] as unknown[]).length === items.length,
  ),
  generated("Any array", any.tuple(any.array(any.integer(-9, 99), 0, 10)), { keepsArguments: true }),
]);
