import type { ComponentChildren, JSX } from "preact";

export interface Actions {
  run(): void;
  /** Absent where there are no tests. */
  check?(): void;
  step(): void;
  /** Absent while there is nothing to stop. */
  stop?(): void;
  reset(): void;
}

const BUTTONS = [
  { action: "run", name: "Run", keys: "Control+Enter" },
  { action: "check", name: "Check", keys: "Control+Shift+Enter" },
  { action: "step", name: "Step", keys: "Alt+Shift+S" },
  { action: "stop", name: "Stop", keys: "Escape" },
  { action: "reset", name: "Reset", keys: "Alt+Shift+R" },
] as const;

function actionOf(event: KeyboardEvent): keyof Actions | undefined {
  const isCommand = event.ctrlKey || event.metaKey;
  if (isCommand && event.key === "Enter") return event.shiftKey ? "check" : "run";
  if (event.key === "Escape") return "stop";
  if (!isCommand && event.altKey && event.shiftKey && event.code === "KeyR") return "reset";
  if (!isCommand && event.altKey && event.shiftKey && event.code === "KeyS") return "step";
  return undefined;
}

/** For keys pressed anywhere in a workbench that the editor has not used itself. */
export function handleShortcut(event: KeyboardEvent, actions: Actions): void {
  const name = actionOf(event);
  const action = name && actions[name];
  if (!action || event.defaultPrevented || event.isComposing) return;
  event.preventDefault();
  action();
}

interface Props {
  actions: Actions;
  /** For the Check button, where there is more than one thing to check. */
  checkName?: string;
  isReady: boolean;
  /** In place of "Run". */
  runName?: string;
  children?: ComponentChildren;
}

/** The buttons of a workbench. `Panes` gives them their bar. */
export function Toolbar({ actions, isReady, runName, checkName, children }: Props): JSX.Element {
  const main = actions.check ? "check" : "run";
  return (
    <>
      {BUTTONS.filter(({ action }) => action !== "check" || actions.check).map(({ action, name, keys }) => (
        <button
          key={action}
          type="button"
          class={`button wb-${action} ${action === main ? "primary" : action === "run" || action === "step" ? "" : "quiet"}`}
          title={keys.replace("Control", "Ctrl")}
          aria-keyshortcuts={keys}
          disabled={!isReady}
          // Not `disabled`, which would drop the keyboard's focus as Stop is pressed.
          aria-disabled={!actions[action]}
          onClick={() => actions[action]?.()}
        >
          {(action === "run" && runName) || (action === "check" && checkName) || name}
        </button>
      ))}
      {children}
    </>
  );
}
