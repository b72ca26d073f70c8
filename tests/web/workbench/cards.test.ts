import { beforeEach, describe, expect, it } from "vitest";
import { tracedProgram } from "../../../src/core/plans/cards/compile.ts";
import { withMeanings } from "../../../src/core/plans/cards/meaning.ts";
import { printSteps } from "../../../src/core/plans/text.ts";
import { openDraft } from "../../../src/web/storage/draft.ts";
import { replaceAll } from "../../../src/web/storage/store.ts";
import { openCardOutline } from "../../../src/web/workbench/cards/cardOutline.ts";
import { completionsOf } from "../../../src/web/workbench/cards/completions.ts";
import { gameOf, nextTimeOf } from "../../../src/web/workbench/cards/moments.ts";
import { piecesOf, put } from "../../../src/web/workbench/cards/pieces.ts";
import { packOf, play } from "../../support/programs.ts";

const { deck, helpers, starter } = await packOf("guess/plan");
/** `|` separates the steps, and a space stands for each level. */
const stepsOf = (lines) =>
  withMeanings(
    lines.split("|").map((text, index) => ({
      id: index + 1,
      line: index + 1,
      text: text.trim(),
      depth: text.search(/\S|$/),
    })),
    deck,
  );
const shortText = (steps) => printSteps(steps).replaceAll("  ", " ").replaceAll("\n", "|");

describe("the tray", () => {
  it.each([
    ["", "Read a guess", "Read a guess"],
    ["Read a guess", "Give a hint", "Read a guess|Give a hint"],
    ["Get ready", "Take guesses", "Get ready|Take guesses"],
    ["My start", "Pick the secret", "My start| Pick the secret"],
    ["Repeat while", "Read a guess", "Repeat while| Read a guess"],
    ["Repeat", "guesses are left", "Repeat while guesses are left"],
    ["If the guess is right", "the guess is wrong", "If the guess is wrong"],
    ["If it rains", "the guess is wrong", "If it rains| If the guess is wrong"],
    ["Read a guess", "the guess is wrong", "Read a guess|If the guess is wrong"],
    ["If the guess is wrong and", "guesses are left", "If the guess is wrong and guesses are left"],
    ["If the guess is wrong and", "or ", "If the guess is wrong or "],
    [
      "Repeat| If the guess is right|  Say you got it",
      "Otherwise",
      "Repeat| If the guess is right|  Say you got it| Otherwise",
    ],
    ["Read a guess", "and ", undefined],
    ["If", "and ", undefined],
  ])("at the last step of %j, puts %j", (before, text, after) => {
    const steps = stepsOf(before);
    const piece = Object.values(piecesOf(deck))
      .flat()
      .find((one) => one.text === text);
    const edited = put(steps, steps.at(-1), piece, deck);
    expect(edited && shortText(edited.steps)).toBe(after);
  });
});

it.each([
  ["sec", ["Pick the secret", "Tell the secret"]],
  ["SAY too", ["Say too high", "Say too low"]],
  ["while", ["Repeat while "]],
  ["Repeat", ["Repeat while ", "Repeat until ", "Stop repeating"]],
  ["if low", ["If the guess is too low"]],
  ["Otherwise if the guess is too h", ["Otherwise if the guess is too high"]],
  ["If the guess is wrong", []],
  ["If the guess is wrong a", ["If the guess is wrong and "]],
  ["Repeat until the guess is right or no", ["Repeat until the guess is right or no guesses are left"]],
  ["Read a guess", []],
  ["Welcome the player", []],
  ["", []],
])("completes %j", (typed, offered) => {
  expect(completionsOf(typed, deck).map(({ text }) => text)).toEqual(offered);
});

describe("a game's moments", () => {
  async function momentsOf(lines, answers = []) {
    const steps = stepsOf(lines);
    const chance = { seed: 1, firstDraws: [0.415] };
    return gameOf(await play(tracedProgram(steps, deck), { helpers, answers, chance }), steps, deck).moments;
  }

  it("tell each answer and what follows from it, and end at the step that asks", async () => {
    const moments = await momentsOf(
      "Pick the secret|Repeat until the guess is right| Read a guess| If the guess is too low|  Say too low",
      ["50"],
    );
    expect(moments.map(({ step, answer, end }) => [step, answer ?? end])).toEqual([
      [0, undefined],
      [1, false],
      [2, undefined],
      [3, false],
      [1, false],
      [2, "waiting"],
    ]);
    expect(moments[1].story).toBe("Step 2 gets the answer no, so the steps under it come next.");
    expect(moments[3].story).toBe(
      "The guess is 50 and the secret is 42. Step 2.2 gets the answer no, so the steps under it are skipped.",
    );
    expect([nextTimeOf(1, moments, 1), nextTimeOf(1, moments, 4)]).toEqual([4, 1]);
  });

  it("never call a step done that could not be", async () => {
    expect(await momentsOf("Add 1 to the count")).toMatchObject([
      {
        step: 0,
        end: "stuck",
        story: expect.stringContaining("Step 1 (“Add 1 to the count”) needed the count"),
      },
    ]);
  });

  it("end when a repeat cannot", async () => {
    expect((await momentsOf("Repeat| Say too low")).at(-1)).toMatchObject({
      end: "stuck",
      story: expect.stringContaining("went around again and again"),
    });
  });
});

describe("a card plan's draft", () => {
  beforeEach(() => replaceAll({}));
  function load() {
    const draft = openDraft("lesson", "guess/plan", starter);
    const outline = openCardOutline(draft, starter, deck.sentence);
    const write = (lines, typingIn?) => outline.change({ sentence: "", steps: stepsOf(lines) }, typingIn);
    return { draft, outline, write, text: () => shortText(outline.plan().steps) };
  }

  it("opens again as it was left, empty steps and all, and is the starter while it has no words", () => {
    const { draft, write } = load();
    write("Start|| 3 guesses");
    expect(load().text()).toBe("Start|| 3 guesses");
    write("");
    expect(draft.source()).toBe(starter);
  });

  it("undoes a run of typing at once, but never another tab's work", () => {
    const { outline, write, text } = load();
    write("A");
    write("A|B", "step 2");
    write("A|Be", "step 2");
    outline.travel("undo");
    expect(text()).toBe("A");
    outline.travel("redo");
    expect(text()).toBe("A|Be");
    load().write("Theirs");
    outline.travel("undo");
    expect(text()).toBe("Theirs");
  });

  it("goes into History before a deletion, and not before a move", () => {
    const { draft, write } = load();
    write("Pick the secret|Read a guess|Give the score");
    write("Give the score|Pick the secret|Read a guess");
    expect(draft.versions()).toEqual([]);
    const before = draft.source();
    write("Give the score");
    expect(draft.versions().map(({ source }) => source)).toEqual([before]);
  });
});
