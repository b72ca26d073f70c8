import "./features.ts";
import { editor, MarkerSeverity, Selection } from "monaco-editor/editor";
import EditorWorker from "monaco-editor/editor/editor.worker?worker";
import { breakLine, closeBlock, INDENT } from "../indentation.ts";
import { isComposing, revealLine } from "../textarea.ts";
import type { TypeProblems } from "../useTypeProblems.ts";
import { followSiteTheme } from "./monacoTheme.ts";
import { optionsLike } from "./options.ts";
import { LANGUAGE, modelDeclarations, registerTypeScript } from "./typescript.ts";

export interface SmartSettings {
  declarations: string;
  typeProblems: TypeProblems;
}

export interface SmartEditor {
  /** Takes the textarea's text, selection, scroll position and focus. */
  takeOver(): void;
  /** Takes the textarea's text and the current settings. */
  refresh(): void;
  dispose(): void;
}

self.MonacoEnvironment = { getWorker: () => new EditorWorker() };
registerTypeScript();
followSiteTheme();

function showProblems(model: editor.ITextModel, { source, problems }: TypeProblems): void {
  if (source !== model.getValue()) return;
  const markers = problems.map(({ line, column, endLine, endColumn, message, isWarning }) => ({
    startLineNumber: line,
    startColumn: column,
    endLineNumber: endLine,
    endColumn,
    message,
    severity: isWarning ? MarkerSeverity.Warning : MarkerSeverity.Error,
  }));
  editor.setModelMarkers(model, LANGUAGE, markers);
}

/** A Monaco that writes its every change through to the textarea, as though it had been typed there. */
export function createSmartEditor(
  host: HTMLElement,
  textarea: HTMLTextAreaElement,
  settings: () => SmartSettings,
): SmartEditor {
  const view = editor.create(host, { ...optionsLike(textarea), model: null });
  const model = editor.createModel(textarea.value, LANGUAGE);
  model.setEOL(editor.EndOfLineSequence.LF);
  model.updateOptions({
    tabSize: INDENT.length,
    indentSize: INDENT.length,
    insertSpaces: true,
    bracketColorizationOptions: { enabled: false, independentColorPoolPerBracketType: false },
  });
  view.setModel(model);

  function copySelectionBack(): void {
    const selection = view.getSelection();
    if (!selection || !view.hasTextFocus()) return;
    const start = model.getOffsetAt(selection.getStartPosition());
    textarea.setSelectionRange(start, model.getOffsetAt(selection.getEndPosition()));
  }

  view.onDidChangeModelContent(() => {
    if (textarea.value === model.getValue()) return;
    textarea.value = model.getValue();
    copySelectionBack();
    textarea.dispatchEvent(new Event("input", { bubbles: true }));
  });
  view.onDidChangeCursorSelection(({ source, selection }) => {
    copySelectionBack();
    // A new line has its number only once the page has been drawn again.
    if (source === "keyboard")
      requestAnimationFrame(() => revealLine(textarea, selection.positionLineNumber));
  });
  view.onDidScrollChange(({ scrollLeft }) => {
    if (view.hasTextFocus()) textarea.scrollLeft = scrollLeft;
  });

  function select(from: number, to: number): void {
    view.setSelection(Selection.fromPositions(model.getPositionAt(from), model.getPositionAt(to)));
  }

  // Monaco's own rules for indenting give up while its colouring lags behind, so it shares the plain editor's.
  view.onKeyDown(({ browserEvent: event }) => {
    const isNewLine = event.key === "Enter" && !event.ctrlKey && !event.metaKey && !event.altKey;
    if (!(isNewLine || event.key === "}") || isComposing(event)) return;
    const rule = isNewLine ? breakLine : closeBlock;
    const edit = rule(textarea.value, textarea.selectionStart, textarea.selectionEnd);
    if (!edit) return;
    event.preventDefault();
    select(edit.start, edit.end);
    view.trigger("keyboard", "paste", { text: edit.text });
    if (edit.select) select(...edit.select);
  });

  /** Monaco would type dictated or inserted text key by key, and indent it a second time. */
  function insertWhole(event: InputEvent): void {
    if (event.inputType !== "insertText" || event.isComposing || (event.data?.length ?? 0) < 2) return;
    event.preventDefault();
    view.trigger("keyboard", "paste", { text: event.data });
  }
  host.addEventListener("beforeinput", insertWhole);

  function refresh(): void {
    const { declarations, typeProblems } = settings();
    if (model.getValue() !== textarea.value) {
      // As an edit, so that Undo brings the earlier text back.
      model.pushStackElement();
      model.pushEditOperations([], [{ range: model.getFullModelRange(), text: textarea.value }], () => null);
      model.pushStackElement();
    }
    modelDeclarations.set(model, declarations);
    showProblems(model, typeProblems);
  }

  function takeOver(): void {
    const { selectionStart, selectionEnd, selectionDirection, scrollLeft } = textarea;
    refresh();
    view.layout();
    if (selectionDirection === "backward") select(selectionEnd, selectionStart);
    else select(selectionStart, selectionEnd);
    view.render(true);
    view.setScrollLeft(scrollLeft);
    view.focus();
  }

  return {
    takeOver,
    refresh,
    dispose() {
      host.removeEventListener("beforeinput", insertWhole);
      view.dispose();
      model.dispose();
    },
  };
}
