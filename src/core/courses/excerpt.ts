// An excerpt is only displayed, so it is found by layout alone, and showing a plan needs no parser.

const STEP_COMMENT = /^\s*\/\/\s*(?:step\s+)?(\d+(?:\.\d+)*)[.:)]?(?:\s|$)/i;
const COMMENT = /^\s*(\/\/|\/\*|\*)/;

interface StepInCode {
  number: string;
  namesExercise: boolean;
  exercise: { functionName?: string };
}

/** The part of an exercise's file that is this step, or nothing when the file does not mark it. */
export function codeOfStep(source: string, step: StepInCode): string | undefined {
  const lines = source.trimEnd().split(/\r?\n/);
  const { functionName } = step.exercise;
  if (!step.namesExercise) return codeUnderComment(source, step.number);
  return ((functionName && linesOfFunction(lines, functionName)) || lines).join("\n");
}

function linesOfFunction(lines: readonly string[], name: string): string[] | undefined {
  const start = lines.findIndex(
    (line) => /^(?:export )?(?:function|const|let) ([\w$]+)/.exec(line)?.[1] === name,
  );
  if (start < 0) return undefined;
  let open = 0;
  const length = lines.slice(start).findIndex((line) => {
    open += line.split("{").length - line.split("}").length;
    return open === 0 && /[};]\s*$/.test(line);
  });
  return length < 0 ? undefined : lines.slice(start, start + length + 1);
}

/** From the comment `// 2.3 …` to the next step's comment, or to the end of the block. */
export function codeUnderComment(source: string, number: string): string | undefined {
  const lines = source.split(/\r?\n/);
  const start = lines.findIndex((line) => STEP_COMMENT.exec(line)?.[1] === number);
  const [comment, ...rest] = lines.slice(start);
  if (start < 0 || comment === undefined) return undefined;
  const indent = comment.search(/\S/);
  const end = rest.findIndex(
    (line) => STEP_COMMENT.test(line) || (line.trim() !== "" && line.search(/\S/) < indent),
  );
  const body = end < 0 ? rest : rest.slice(0, end);
  const length = body.findLastIndex((line) => line.trim() !== "" && !COMMENT.test(line)) + 1;
  return [comment, ...body.slice(0, length)].map((line) => line.slice(indent)).join("\n");
}
