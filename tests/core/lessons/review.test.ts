import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { hoursText, splitEvenly } from "../../../src/core/lessons/pacing.ts";
import { drawQuiz, QUIZ_LENGTH } from "../../../src/core/lessons/questions/draw.ts";
import { QUESTION_KINDS } from "../../../src/core/lessons/questions/question.ts";
import { daysUntilDue, drawReview, REVIEW_LENGTH } from "../../../src/core/lessons/questions/review.ts";
import { joinRecalls } from "../../../src/core/lessons/questions/sitting.ts";
import { randomNumbers } from "../../../src/core/sandbox/random.ts";

const day = (count, hour = 12) => new Date(2027, 0, 4 + count, hour).getTime();
const answered = (count, isRight) => ({ at: day(count), isRight });
const random = (seed = 1) => randomNumbers({ seed });

const poolOf = (size) =>
  Array.from({ length: size }, (_, n) => ({
    question: { id: `q${n}`, kind: QUESTION_KINDS[n % 4], values: { a: ["1", "2", "3"] } },
    lesson: { path: `/lesson-${Math.floor(n / 3)}/` },
    recalls: [],
  }));
const idsOf = (items) => items.map(({ id }) => id);

test("a quiz has every kind and every lesson, in the lessons' order, with values that vary", () => {
  const pool = poolOf(12);
  const variants = new Set();
  for (let seed = 0; seed < 200; seed++) {
    const items = drawQuiz(pool, random(seed));
    const drawn = pool.filter(({ question }) => idsOf(items).includes(question.id));
    expect(idsOf(items)).toEqual(drawn.map(({ question }) => question.id));
    expect(items).toHaveLength(QUIZ_LENGTH);
    expect(new Set(drawn.map(({ question }) => question.kind)).size).toBe(4);
    expect(new Set(drawn.map(({ lesson }) => lesson.path)).size).toBe(4);
    variants.add(items[0].variant);
  }
  expect(variants).toEqual(new Set([0, 1, 2]));
  expect(drawQuiz(poolOf(2), random())).toHaveLength(2);
});

describe("a question comes back", () => {
  test("the next day if it is missed at first, even just before midnight", () => {
    const missed = [{ at: day(0, 23), isRight: false }];
    expect([day(0, 23), day(1, 8)].map((now) => daysUntilDue(missed, now))).toEqual([1, 0]);
  });

  test("after longer each time that it is right", () => {
    const recalls = [];
    const waits = [];
    for (let today = 0; recalls.length < 4; today += waits.at(-1)) {
      recalls.push(answered(today, true));
      waits.push(daysUntilDue(recalls, day(today)));
    }
    expect(waits.slice(0, 3)).toEqual([3, 14, 57]);
    expect(waits[3]).toBeLessThan(100);
  });

  test("sooner if it was missed than if it was right, and never the same day, whatever went before", () => {
    const history = fc.array(fc.tuple(fc.integer({ min: 0, max: 200 }), fc.boolean()), { maxLength: 12 });
    const holds = (answers) => {
      const before = joinRecalls(answers.map(([count, isRight]) => answered(count, isRight)));
      const [ifMissed, ifRight] = [false, true].map((isRight) =>
        daysUntilDue([...before, answered(201, isRight)], day(201)),
      );
      return ifMissed >= 1 && ifMissed < ifRight;
    };
    fc.assert(fc.property(history, holds), { seed: 1 });
  });

  test("though another computer's clock was years ahead", () => {
    expect(daysUntilDue([{ at: 9e99, isRight: false }], day(0))).toBeLessThanOrEqual(1);
  });
});

describe("a day's review", () => {
  test("asks missed questions first, leaves those not due, and has room for new ones", () => {
    const pool = poolOf(12);
    for (const at of [0, 1, 2, 3]) pool[at].recalls = [answered(-20 - at, true)];
    pool[4].recalls = [answered(-1, false)];
    pool[5].recalls = [answered(-1, true)];
    const ids = idsOf(drawReview(pool, day(0), random()));
    expect(ids.slice(0, 3)).toEqual(["q4", "q3", "q2"]);
    expect(
      ids
        .slice(3)
        .map((id) => Math.floor(id.slice(1) / 3))
        .sort(),
    ).toEqual([2, 3]);
  });

  test("is empty when nothing is due", () => {
    const pool = poolOf(3).map((one) => ({ ...one, recalls: [answered(0, true)] }));
    expect(drawReview(pool, day(1), random())).toEqual([]);
  });

  test("reaches every question in time, and asks a hard one most often", () => {
    const pool = poolOf(40);
    for (let today = 0; today < 40; today++) {
      const ids = idsOf(drawReview(pool, day(today), random(today)));
      expect(new Set(ids).size).toBe(ids.length);
      expect(ids.length).toBeLessThanOrEqual(REVIEW_LENGTH);
      for (const id of ids) pool[id.slice(1)].recalls.push(answered(today, id !== "q7"));
    }
    const [hard] = pool.splice(7, 1);
    const counts = pool.map(({ recalls }) => recalls.length);
    expect(Math.min(...counts)).toBeGreaterThan(0);
    expect(hard.recalls.length).toBeGreaterThan(2 * Math.max(...counts));
  });
});

test("units are shared between weeks as evenly as their order allows", () => {
  expect(splitEvenly([1, 1, 1, 1, 4, 2, 2], 3, Number)).toEqual([[1, 1, 1, 1], [4], [2, 2]]);
  expect(splitEvenly([9, 1, 1], 3, Number)).toEqual([[9], [1], [1]]);
  expect(() => splitEvenly([1], 2, Number)).toThrow("cannot fill 2 weeks");
  expect([10, 55, 95, 130].map(hoursText)).toEqual(["½ hour", "1 hour", "1½ hours", "2 hours"]);
});
