import { type editor, languages, type Position, Range } from "monaco-editor/editor";
import { conf, language as grammar } from "monaco-editor/languages/definitions/typescript/typescript";
import { KEYWORDS } from "../../../../core/base/tokenize.ts";
import type { Cursor, Explanation } from "../../../engine/language/assistant.ts";
import { askLanguage } from "../../../engine/language/client.ts";

export const LANGUAGE = "typescript";

/** The declarations of the helpers that each editor's program may call. */
export const modelDeclarations = new WeakMap<editor.ITextModel, string>();

const { Function: Callable, Keyword, Property, Variable } = languages.CompletionItemKind;
const ICONS: Record<string, languages.CompletionItemKind> = {
  function: Callable,
  "local function": Callable,
  method: Callable,
  keyword: Keyword,
  property: Property,
};

/** The footer says when the type checker has failed, and the editor works without it. */
const nothing = (): undefined => undefined;

function placeOf(model: editor.ITextModel, position: Position): Cursor {
  return {
    source: model.getValue(),
    declarations: modelDeclarations.get(model) ?? "",
    offset: model.getOffsetAt(position),
  };
}

const completion: languages.CompletionItemProvider = {
  triggerCharacters: ["."],
  async provideCompletionItems(model, position) {
    const place = placeOf(model, position);
    const { startColumn } = model.getWordUntilPosition(position);
    const range = Range.fromPositions(position.with(undefined, startColumn), position);
    const found = await askLanguage((service) => service.completions(place)).catch(nothing);
    const suggestions = (found ?? []).map(({ name, kind, sortText }) => {
      return { label: name, insertText: name, kind: ICONS[kind] ?? Variable, sortText, range, place };
    });
    return { suggestions };
  },
  async resolveCompletionItem(item: languages.CompletionItem & { place: Cursor }) {
    const about = await askLanguage((service) =>
      service.explainCompletion(item.place, item.insertText),
    ).catch(nothing);
    return about ? { ...item, detail: about.code, documentation: { value: about.documentation } } : item;
  },
};

const hover: languages.HoverProvider = {
  async provideHover(model, position) {
    const place = placeOf(model, position);
    const about = await askLanguage((service) => service.hover(place)).catch(nothing);
    if (!about) return undefined;
    return {
      range: Range.fromPositions(
        model.getPositionAt(about.start),
        model.getPositionAt(about.start + about.length),
      ),
      contents: [{ value: `\`\`\`${LANGUAGE}\n${about.code}\n\`\`\`` }, { value: about.documentation }],
    };
  },
};

function labelled({ code, documentation }: Explanation): { label: string; documentation: { value: string } } {
  return { label: code, documentation: { value: documentation } };
}

const signatureHelp: languages.SignatureHelpProvider = {
  signatureHelpTriggerCharacters: ["(", ","],
  signatureHelpRetriggerCharacters: [")"],
  async provideSignatureHelp(model, position) {
    const place = placeOf(model, position);
    const help = await askLanguage((service) => service.signatureHelp(place)).catch(nothing);
    if (!help) return undefined;
    const signatures = help.signatures.map((one) => ({
      ...labelled(one),
      parameters: one.parameters.map(labelled),
    }));
    return { value: { ...help, signatures }, dispose: () => undefined };
  },
};

/** Monaco's own TypeScript feature is not used: it would share one set of helpers among all editors. */
export function registerTypeScript(): void {
  languages.register({ id: LANGUAGE });
  languages.setLanguageConfiguration(LANGUAGE, conf);
  languages.setMonarchTokensProvider(LANGUAGE, { ...grammar, keywords: KEYWORDS });
  languages.registerCompletionItemProvider(LANGUAGE, completion);
  languages.registerHoverProvider(LANGUAGE, hover);
  languages.registerSignatureHelpProvider(LANGUAGE, signatureHelp);
}
