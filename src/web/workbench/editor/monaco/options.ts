import type { editor } from "monaco-editor/editor";

/** A quiet Monaco whose every letter stands where the textarea's does. */
export function optionsLike(textarea: HTMLTextAreaElement): editor.IStandaloneEditorConstructionOptions {
  const style = getComputedStyle(textarea);
  return {
    fontFamily: style.fontFamily,
    fontSize: Number.parseFloat(style.fontSize),
    lineHeight: Number.parseFloat(style.lineHeight),
    padding: { top: Number.parseFloat(style.paddingTop) },
    lineDecorationsWidth: Number.parseFloat(style.paddingLeft),
    automaticLayout: true,
    fixedOverflowWidgets: true,

    // The name Code stays with the textarea, which is the one that can be read and filled whole.
    ariaLabel: "Smart editor. Tab leaves it.",
    tabFocusMode: true,
    editContext: false,

    // The page draws the line numbers, and does the scrolling up and down.
    lineNumbers: "off",
    folding: false,
    scrollBeyondLastLine: false,
    scrollbar: {
      vertical: "hidden",
      verticalScrollbarSize: 0,
      horizontalScrollbarSize: 8,
      alwaysConsumeMouseWheel: false,
    },
    overviewRulerLanes: 0,
    minimap: { enabled: false },
    stickyScroll: { enabled: false },
    renderLineHighlight: "none",
    guides: { indentation: false },
    contextmenu: false,

    // Nothing appears that was not typed or chosen, apart from indentation.
    autoIndent: "full",
    autoClosingBrackets: "never",
    autoClosingQuotes: "never",
    autoClosingComments: "never",
    autoSurround: "never",
    acceptSuggestionOnEnter: "off",
    acceptSuggestionOnCommitCharacter: false,
    wordBasedSuggestions: "off",
    quickSuggestions: { other: "on", comments: "off", strings: "off" },
    suggest: { matchOnWordStartOnly: true, filterGraceful: false, showWords: false },
  };
}
