import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { counted } from "../../../core/base/words.ts";
import { href } from "../../ui/href.ts";
import { loadError } from "../../ui/loadError.ts";
import { type Found, find, MOST_HITS } from "./find.ts";
import { MAX_QUERY_CHARACTERS } from "./query.ts";
import "./search.css";

const IDEAS = ["loop", "random", "array", "===", "%"];
/** Long enough that a screen reader is not told of every key, and that Safari allows each change of address. */
const PAUSE_MS = 150;
interface Answer {
  query: string;
  found?: Found;
  /** Why the search could not be made. */
  failure?: string;
}

async function answerTo(query: string): Promise<Answer> {
  try {
    return { query, found: await find(query) };
  } catch (error) {
    const failure = import.meta.env.DEV
      ? "The search index is made by the build. Run npm start to try searching."
      : `Search could not load. ${(await loadError(error)).message} Press Search to try again.`;
    return { query, failure };
  }
}

function summaryOf({ query, found, failure = "" }: Answer): string {
  if (!found) return failure;
  const { length } = found.hits;
  if (length === 0) return `Nothing was found for “${query}”.`;
  return `${length === MOST_HITS ? "The best " : ""}${counted(length, "result")} for “${query}”`;
}

const linkTo = (query: string): JSX.Element => (
  <a key={query} class="button" href={`?${new URLSearchParams({ q: query })}`}>
    {query}
  </a>
);

export function Search(): JSX.Element {
  const box = useRef<HTMLInputElement>(null);
  const [query, setQuery] = useState<string>();
  const [answer, setAnswer] = useState<Answer>();

  useLayoutEffect(() => {
    if (!box.current) return;
    // What was typed before the script arrived comes first.
    box.current.value ||= new URLSearchParams(location.search).get("q")?.slice(0, MAX_QUERY_CHARACTERS) ?? "";
    if (!box.current.value) box.current.focus();
    setQuery(box.current.value.trim());
  }, []);

  useEffect(() => {
    if (query === undefined) return;
    let isWanted = true;
    const timer = setTimeout(async () => {
      history.replaceState(null, "", query ? `?${new URLSearchParams({ q: query })}` : location.pathname);
      const latest = query ? await answerTo(query) : undefined;
      if (isWanted) setAnswer(latest);
    }, PAUSE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [query]);

  const { hits = [], suggestion } = answer?.found ?? {};
  return (
    <search class="search-page">
      {/* After a failure the form loads the page afresh, since a browser remembers a failed import. */}
      <form onSubmit={(event) => answer?.found && event.preventDefault()}>
        <input
          ref={box}
          type="search"
          name="q"
          aria-label="Search for"
          maxLength={MAX_QUERY_CHARACTERS}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          onInput={(event) => setQuery(event.currentTarget.value.trim())}
        />
        <button type="submit" class="button primary large">
          Search
        </button>
      </form>
      <p role="status">{answer ? summaryOf(answer) : query && "Searching…"}</p>
      {suggestion && <p class="cluster">Did you mean {linkTo(suggestion)}</p>}
      {hits.length > 0 && (
        <ol class="bare-list" aria-label="Results">
          {hits.map(({ address, title, section, excerptHtml }) => (
            <li key={address}>
              <a href={address}>{title}</a> <small>{section}</small>
              <p dangerouslySetInnerHTML={{ __html: excerptHtml }} />
            </li>
          ))}
        </ol>
      )}
      {hits.length === 0 && (answer || !query) && (
        <>
          <p class="cluster">Try one word or sign, such as {IDEAS.map(linkTo)}</p>
          <p>
            Not sure what it is called? Look through the <a href={href("/reference/")}>reference</a> or the{" "}
            <a href={href("/glossary/")}>glossary</a>.
          </p>
        </>
      )}
    </search>
  );
}
