import { useEffect, useRef, useState } from "preact/hooks";
import { type Finding, findingsOf } from "../../../core/feedback/finding.ts";
import { askLanguage } from "../../engine/language/client.ts";
import { hasArrived, withExtra } from "./extras.ts";

/** Long enough that a half-typed line is not called a mistake. */
const PAUSE_MS = 700;
/** Until something is typed, the type checker is the download that is needed least. */
const UNEDITED_PAUSE_MS = 5000;

export interface TypeProblems {
  /** The text that was checked, which typing may since have changed. */
  source: string;
  problems: Finding[];
}

/** Checks types at each pause in the typing. Until it is `enabled`, TypeScript is not even fetched. */
export function useTypeProblems(
  source: string,
  declarations: string,
  starter: string | undefined,
  enabled: boolean,
): TypeProblems {
  const [latest, setLatest] = useState<TypeProblems>({ source, problems: [] });
  const [tries, setTries] = useState(0);
  const unedited = useRef(source);
  if (!enabled) unedited.current = source;

  useEffect(() => {
    if (!enabled) return;
    let current = true;
    async function review(): Promise<Finding[]> {
      return findingsOf(await askLanguage((language) => language.review(source, declarations, starter)));
    }
    async function check(): Promise<void> {
      // The editor works without its type checker, and the next pause asks again.
      const problems = await withExtra("type checker", review, () => setTries(tries + 1));
      if (current) setLatest({ source, problems: problems ?? [] });
    }
    const canWait = source === unedited.current && tries === 0 && !hasArrived("type checker");
    const timer = setTimeout(check, canWait ? UNEDITED_PAUSE_MS : PAUSE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [source, declarations, starter, enabled, tries]);

  return latest;
}
