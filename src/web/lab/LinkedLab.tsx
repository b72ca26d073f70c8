import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { InputError } from "../../core/base/inputError.ts";
import { fetchAddedContent } from "../engine/addedContent.ts";
import { href } from "../ui/href.ts";
import { useFragment } from "../ui/useFragment.ts";
import { useLoaded } from "../ui/useLoaded.ts";
import { LabPage } from "./LabPage.tsx";
import type { LabView } from "./labView.ts";
import type { Contents } from "./openLink.ts";

async function load(fragment: string, contents: Contents): Promise<LabView | InputError> {
  const [{ openLink }, added] = await Promise.all([import("./openLink.ts"), fetchAddedContent()]);
  const exercises = [...contents.exercises, ...added.exercises.map(({ id }) => id)];
  try {
    return await openLink(fragment, { ...contents, exercises });
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

function Opened({ fragment, contents }: { fragment: string; contents: Contents }): JSX.Element {
  const { value, failure } = useLoaded(() => load(fragment, contents));
  const view = value instanceof InputError ? undefined : value;
  useEffect(() => {
    const before = document.title;
    if (view) document.title = `${view.lab.title} · Stepwise`;
    return () => {
      document.title = before;
    };
  }, [view]);

  if (view) return <LabPage view={view} />;
  if (!value && !failure) return <p class="lab-unopened lead">Opening the lab…</p>;
  return (
    <div class="lab-unopened" role="alert">
      <h1>This lab could not be opened</h1>
      <p class="lab-notice">
        {value instanceof InputError ? value.message : `${failure} Reload the page to try again.`}
      </p>
      <p>
        Any work that you have done is still saved. <a href={href("/labs/")}>See this site's own labs</a>
      </p>
    </div>
  );
}

/** The lab in the page's address, if there is one. */
export function LinkedLab({ contents }: { contents: Contents }): JSX.Element {
  const fragment = useFragment((text) =>
    document.documentElement.toggleAttribute("data-lab-link", text !== ""),
  );
  return <div>{fragment && <Opened key={fragment} fragment={fragment} contents={contents} />}</div>;
}
