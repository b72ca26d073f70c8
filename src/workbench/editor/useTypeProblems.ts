import { useEffect, useState } from "preact/hooks";
import { type Finding, findingsOf } from "../../feedback/finding.ts";

/** Long enough that a half-typed line is not called a mistake. */
const PAUSE_MS = 700;

export interface Findings {
  /** The text that was checked, which typing may since have changed. */
  source: string;
  problems: Finding[];
}

/** Checks types at each pause in the typing. Until it is `enabled`, TypeScript is not even fetched. */
export function useTypeProblems(source: string, declarations: string, enabled: boolean): Findings {
  const [findings, setFindings] = useState<Findings>({ source, problems: [] });

  useEffect(() => {
    if (!enabled) return;
    let current = true;
    const check = async (): Promise<Finding[]> =>
      findingsOf(await (await import("../language/client.ts")).language().review(source, declarations));
    const timer = setTimeout(async () => {
      // The editor works without its type checker, and the next pause asks again.
      const problems = await check().catch(() => []);
      if (current) setFindings({ source, problems });
    }, PAUSE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [source, declarations, enabled]);

  return findings;
}
