import { render } from "preact";
import { Button } from "./Button.tsx";
import { Dialog } from "./Dialog.tsx";

/** Asks before something that cannot be undone. `action` labels the button that goes ahead. */
export function confirmed(question: string, action: string): Promise<boolean> {
  const host = document.body.appendChild(document.createElement("div"));
  return new Promise((resolve) => {
    const cancel = (): void => answer(false);
    function answer(isConfirmed: boolean): void {
      removeEventListener("popstate", cancel);
      render(null, host);
      host.remove();
      resolve(isConfirmed);
    }
    // After Back, the view that the question is about has gone.
    addEventListener("popstate", cancel);
    render(
      <Dialog title={question} isQuestion class="dialog-question" onClose={cancel}>
        <p>{question}</p>
        <div class="dialog-buttons cluster">
          {/* The first button takes the focus. */}
          <Button onClick={cancel}>Cancel</Button>
          <Button
            isPrimary
            // The second half of the double click that opened the dialog may land here.
            onClick={({ detail }) => detail < 2 && answer(true)}
          >
            {action}
          </Button>
        </div>
      </Dialog>,
      host,
    );
  });
}
