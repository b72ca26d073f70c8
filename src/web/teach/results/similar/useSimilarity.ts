import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Pack } from "../../../../core/exercises/pack.ts";
import type { Results } from "../../../../core/grading/results.ts";
import type { ClassSources, findSimilar, Similarity } from "../../../../core/grading/similarity.ts";
import { remoteWorker } from "../../../engine/remoteWorker.ts";
import { LoadError } from "../../../ui/loadError.ts";

interface Question {
  sources: ClassSources;
  packs: Map<string, Pack>;
}

export interface Comparing {
  /** Undefined until it is known. */
  found: Similarity | LoadError | undefined;
  retry(): void;
}

/** Only what is compared, since the worker is sent a copy. */
function questionOf({ lab, students }: Results, packs: ReadonlyMap<string, Pack>): Question {
  const sources = students.map(({ student: { key }, work }) => ({
    student: { key },
    work: Object.fromEntries(Object.entries(work).map(([id, { source }]) => [id, { source }])),
  }));
  const labPacks = lab.exercises.flatMap(({ id }) => packs.get(id) ?? []);
  return { sources: { lab, students: sources }, packs: new Map(labPacks.map((pack) => [pack.id, pack])) };
}

function isSame(one: Question, other: Question): boolean {
  const facts = ({ sources, packs }: Question): (string | undefined)[] => [
    ...[...packs.values()].map(({ hash }) => hash),
    ...sources.students.flatMap(({ student, work }) => [
      student.key,
      ...[...packs.keys()].map((id) => work[id]?.source),
    ]),
  ];
  const [these, those] = [facts(one), facts(other)];
  return these.length === those.length && these.every((fact, index) => fact === those[index]);
}

/** Compares the class in a worker when that is first wanted, and again only when someone's code changes. */
export function useSimilarity(
  results: Results,
  packs: ReadonlyMap<string, Pack>,
  isWanted: boolean,
): Comparing {
  const asked = useRef<Question>();
  const question = useMemo(() => {
    const next = isWanted && questionOf(results, packs);
    if (next && !(asked.current && isSame(asked.current, next))) asked.current = next;
    return asked.current;
  }, [results, packs, isWanted]);
  const [answer, setAnswer] = useState<{ to: Question; found: Similarity | LoadError }>();
  const [tries, setTries] = useState(0);

  useEffect(() => {
    if (!question) return;
    const { remote, closed, close, fail } = remoteWorker<typeof findSimilar>(
      new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
    );
    closed.addEventListener("abort", () => {
      if (closed.reason instanceof LoadError) setAnswer({ to: question, found: closed.reason });
    });
    remote(question.sources, question.packs).then((found) => {
      close();
      setAnswer({ to: question, found });
    }, fail);
    return close;
  }, [question, tries]);

  return {
    found: answer?.to === question ? answer?.found : undefined,
    retry(): void {
      setAnswer(undefined);
      setTries(tries + 1);
    },
  };
}
