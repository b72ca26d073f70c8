import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Formatted } from "../../../core/feedback/style/format.ts";
import { askLanguage } from "../../engine/language/client.ts";
import { loadError } from "../../ui/loadError.ts";
import { LineLink } from "../LineLink.tsx";
import type { Editing } from "../useEditing.ts";

interface Formatting {
  format(): void;
  /** What came of it. It goes as soon as the learner types. */
  notice: ComponentChildren;
}

export function useFormat({ draft, source, goToLine, handle }: Editing): Formatting {
  const [said, setSaid] = useState<{ about: string; words: ComponentChildren }>();
  const say = (words: ComponentChildren): void => setSaid({ about: draft.source(), words });

  async function format(): Promise<void> {
    const before = draft.source();
    say("Formatting…");
    const result = await askLanguage<Formatted | undefined>((service) => service.format(before)).catch(
      loadError,
    );
    // The formatter may take a while to arrive, and must not write over what was typed meanwhile.
    if (draft.source() !== before) return;
    if (result instanceof Error) return say(`Nothing was changed. ${result.message}`);
    if (!result) return say("This program is too long or too complicated to format, so nothing was changed.");
    if (!result.ok) {
      return say(
        <span>
          <LineLink line={result.line} onLine={goToLine} />
          there is a mistake near here, so nothing was changed. Fix it, then press Format again.
        </span>,
      );
    }
    if (result.source === before) return say("Your indentation and spacing are already tidy.");
    draft.replace(result.source, "format");
    handle.current?.replace(result.source);
    const undo = (): void => {
      draft.amend(before);
      goToLine(1);
    };
    say(
      <>
        <span>Your indentation and spacing are tidy now.</span>
        <button type="button" class="wb-link" onClick={undo}>
          Undo
        </button>
      </>,
    );
  }

  return {
    format: () => void format(),
    notice: said?.about === source && <p class="wb-notice">{said.words}</p>,
  };
}
