import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { declarationsOf } from "../../core/exercises/pack.ts";
import { loadSmallFiles } from "../engine/background.ts";
import { StorageNotice } from "../storage/StorageNotice.tsx";
import { Button } from "../ui/Button.tsx";
import { CodeEditor } from "./editor/CodeEditor.tsx";
import type { HelperView } from "./exerciseView.ts";
import { Helpers } from "./Helpers.tsx";
import { History } from "./History.tsx";
import { useFormat } from "./style/useFormat.tsx";
import { type Actions, handleShortcut, Toolbar } from "./Toolbar.tsx";
import type { Editing } from "./useEditing.ts";
import "./workbench.css";

interface Props {
  label: string;
  editing: Editing;
  helpers: readonly HelperView[];
  actions: Actions;
  markedLine?: number;
  minLines?: number;
  /** The panels under the toolbar. */
  children: ComponentChildren;
}

/** What a workbench and a scratchpad share: helpers, editor, toolbar and history. */
export function Bench(props: Props): JSX.Element {
  const { editing, helpers, actions } = props;
  const { draft, undo, isReady } = editing;
  const { format, notice } = useFormat(editing);
  const [showsHistory, setShowsHistory] = useState(false);
  // A run or a check needs the space that the history takes.
  const isBusy = actions.stop !== undefined;
  useEffect(() => setShowsHistory((shows) => shows && !isBusy), [isBusy]);

  return (
    <section
      class="wb panel"
      aria-label={props.label}
      onKeyDown={(event) => handleShortcut(event, actions)}
      onFocusIn={loadSmallFiles}
      // Safari gives a button no focus when it is pressed.
      onPointerDown={loadSmallFiles}
    >
      <Helpers helpers={helpers} />
      <CodeEditor
        value={editing.source}
        onChange={editing.edit}
        declarations={declarationsOf(helpers)}
        markedLine={props.markedLine}
        minLines={props.minLines}
        onRun={actions.run}
        onCheck={actions.check}
        handle={editing.handle}
      />
      <Toolbar actions={actions} isReady={isReady}>
        <Button isQuiet disabled={!isReady} onClick={format}>
          Format
        </Button>
        <Button
          isQuiet
          disabled={!isReady}
          aria-expanded={showsHistory}
          onClick={() => setShowsHistory(!showsHistory)}
        >
          History
        </Button>
      </Toolbar>
      {isReady && <StorageNotice />}
      <div aria-live="polite">
        {notice}
        {undo && (
          <p class="wb-notice">
            <span>{undo.message}</span>
            <button type="button" class="wb-link" onClick={() => editing.restore(undo.source)}>
              Bring my code back
            </button>
          </p>
        )}
      </div>
      {showsHistory && (
        <History versions={draft.versions()} current={editing.source} onRestore={editing.restore} />
      )}
      {props.children}
    </section>
  );
}
