import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Header } from "../../../core/plans/code/functions/types.ts";
import { isType, MAX_TEXT, TYPES } from "../../../core/plans/plan.ts";
import { Button } from "../../ui/Button.tsx";
import { VERBATIM } from "../../ui/verbatim.ts";

type Controlled<T> = { value: T; onValue(value: T): void };

function CodeBox({ onValue, ...input }: Controlled<string> & JSX.IntrinsicElements["input"]): JSX.Element {
  return (
    <input
      class="text-box ws-code"
      {...VERBATIM}
      {...input}
      onInput={(event) => onValue(event.currentTarget.value)}
    />
  );
}

function TypeChoice(props: Controlled<string> & { label: string; offersNothing?: boolean }): JSX.Element {
  const { value, onValue, label, offersNothing } = props;
  // A type that was written in the code stays on offer after another is tried.
  const { current: first } = useRef(value);
  return (
    <select
      class="text-box"
      aria-label={label}
      value={value}
      onChange={(event) => onValue(event.currentTarget.value)}
    >
      {offersNothing && <option value="void">nothing</option>}
      {Object.entries(TYPES).map(([type, { words }]) => (
        <option key={type} value={type}>
          {words}
        </option>
      ))}
      {!isType(first) && first !== "void" && <option>{first}</option>}
    </select>
  );
}

interface RowsProps<T> extends Controlled<T[]> {
  legend: string;
  /** What one row is called. */
  noun: string;
  addLabel: string;
  blank: T;
  row(item: T, change: (change: Partial<T>) => void, number: number): ComponentChildren;
}

/** A list of fields that can be made longer and shorter. */
function Rows<T>({ legend, noun, addLabel, blank, value, onValue, row }: RowsProps<T>): JSX.Element {
  const root = useRef<HTMLFieldSetElement>(null);
  const count = useRef(value.length);
  useLayoutEffect(() => {
    const target = value.length > count.current ? ".ws-row:last-of-type input" : ":scope > button";
    if (value.length !== count.current) root.current?.querySelector<HTMLElement>(target)?.focus();
    count.current = value.length;
  }, [value.length]);

  return (
    <fieldset ref={root}>
      <legend>{legend}</legend>
      {value.map((item, index) => (
        <div key={index} class="ws-row">
          {row(item, (change) => onValue(value.with(index, { ...item, ...change })), index + 1)}
          <Button
            isQuiet
            aria-label={`Remove ${noun} ${index + 1}`}
            onClick={() => onValue(value.toSpliced(index, 1))}
          >
            ×
          </Button>
        </div>
      ))}
      <button type="button" class="wb-link" onClick={() => onValue([...value, blank])}>
        {addLabel}
      </button>
    </fieldset>
  );
}

interface Props {
  header: Header;
  /** Names that may be chosen in place of a new one. */
  existing: readonly string[];
  onChange(header: Header): void;
}

/** Asks for a function's name, what goes in, what comes out, and examples. */
export function HeaderFields({ header, existing, onChange }: Props): JSX.Element {
  const { name, comment, parameters, resultType, standIn, examples } = header;
  const id = useId();
  const set = (change: Partial<Header>): void => onChange({ ...header, ...change });
  const givesResult = resultType !== "void";

  const naming = (
    <label for={`${id}-name`}>
      The function's name
      <CodeBox id={`${id}-name`} value={name} list={`${id}-list`} onValue={(text) => set({ name: text })} />
      <datalist id={`${id}-list`}>
        {existing.map((one) => (
          <option key={one} value={one} />
        ))}
      </datalist>
    </label>
  );
  const details = (
    <>
      <label>
        What it does
        <input
          class="text-box"
          value={comment}
          maxLength={MAX_TEXT}
          onInput={(event) => set({ comment: event.currentTarget.value })}
        />
      </label>
      <Rows
        legend="What goes in"
        noun="parameter"
        addLabel="Add a parameter"
        blank={{ name: "", type: "number" }}
        value={parameters}
        onValue={(all) => set({ parameters: all })}
        row={(one, change, number) => (
          <>
            <CodeBox
              aria-label={`Name of parameter ${number}`}
              placeholder="its name"
              value={one.name}
              onValue={(text) => change({ name: text })}
            />
            holds
            <TypeChoice
              label={`Parameter ${number} holds`}
              value={one.type}
              onValue={(type) => change({ type })}
            />
          </>
        )}
      />
      <fieldset>
        <legend>What comes out</legend>
        <div class="ws-row">
          <TypeChoice
            label="What comes out"
            offersNothing
            value={resultType}
            onValue={(type) => set({ resultType: type, standIn: standIn === undefined ? undefined : "" })}
          />
        </div>
      </fieldset>
      {givesResult && standIn !== undefined && (
        <label for={`${id}-stand-in`}>
          <span>
            Stand-in result <span class="wb-small">It returns this until you write it.</span>
          </span>
          <CodeBox
            id={`${id}-stand-in`}
            value={standIn}
            placeholder={isType(resultType) ? TYPES[resultType].first : undefined}
            onValue={(text) => set({ standIn: text })}
          />
        </label>
      )}
      {(givesResult || examples.length > 0) && (
        <Rows
          legend="Examples, which will test it"
          noun="example"
          addLabel="Add an example"
          blank={{ inputs: "", result: "" }}
          value={examples}
          onValue={(all) => set({ examples: all })}
          row={(one, change, number) => (
            <>
              <span class="ws-call ws-code">
                <span>{name}(</span>
                {(parameters.length > 0 || one.inputs) && (
                  <CodeBox
                    aria-label={`Arguments of example ${number}`}
                    placeholder={parameters.map((parameter) => parameter.name).join(", ")}
                    value={one.inputs}
                    onValue={(inputs) => change({ inputs })}
                  />
                )}
                )
              </span>
              gives
              <CodeBox
                aria-label={`Result of example ${number}`}
                placeholder="the result"
                value={one.result}
                onValue={(result) => change({ result })}
              />
            </>
          )}
        />
      )}
      {examples.length > 0 && (
        <p class="wb-small">Write values as in code: 300, true, [1, 2] or "text in quotes".</p>
      )}
    </>
  );

  return (
    <>
      {naming}
      {existing.includes(name.trim()) ? <p>{name} is already there, so this step can call it.</p> : details}
    </>
  );
}
