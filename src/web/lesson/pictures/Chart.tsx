import type { JSX } from "preact";
import { defined } from "../../../core/base/defined.ts";
import { ARROWS, type Arrow, BOXES, type Box, type BoxId, CHART, type Point, SHAPES } from "./flowLayout.ts";
import type { Visit } from "./rules/flow.ts";
import { type Labels, labelIn, letterOf } from "./rules/gaps.ts";

const SLANT = 7;

interface Props {
  path: readonly Visit[];
  /** What the learner has put into the gaps. Without it, the chart is whole. */
  labels?: Labels;
}

const textOf = (id: BoxId, labels?: Labels): string => (labels ? labelIn(labels, id) : BOXES[id].text);

/** The flow chart, with one path through it lit, box after box. */
export function Chart({ path, labels }: Props): JSX.Element {
  const route = path.map(({ box }) => box);
  const orderOf = ({ from, to }: Arrow): number =>
    route.findIndex((box, at) => box === from && route[at + 1] === to);
  // Two arrows share a stretch, so the lit ones are drawn last.
  const arrows = ARROWS.toSorted((a, b) => orderOf(a) - orderOf(b));
  return (
    <svg class="flow-chart" viewBox={`0 0 ${CHART.width} ${CHART.height}`} aria-hidden="true">
      {arrows.map((arrow) => (
        <g
          key={arrow.from + arrow.to}
          class="flow-arrow"
          data-lit={orderOf(arrow) >= 0}
          style={{ "--order": orderOf(arrow) + 0.5 }}
        >
          <ArrowShape {...arrow} />
        </g>
      ))}
      {entries().map(([id, box]) => (
        <g
          key={id}
          class="flow-box"
          transform={`translate(${box.x} ${box.y})`}
          data-lit={route.includes(id)}
          data-here={id === route.at(-1)}
          data-empty={textOf(id, labels) === ""}
          style={{ "--order": route.lastIndexOf(id) }}
        >
          <BoxShape {...box} />
          <text>{textOf(id, labels) || "?"}</text>
          {labels && <Letter id={id} />}
        </g>
      ))}
    </svg>
  );
}

/** The whole chart, for those who cannot see it. */
export function ChartInWords({ labels }: Pick<Props, "labels">): JSX.Element {
  function nameOf(id: BoxId): string {
    const letter = labels && letterOf(id);
    return letter ? `Box ${letter}: ${textOf(id, labels) || "empty"}` : BOXES[id].text;
  }
  return (
    <ol class="visually-hidden" aria-label="The flow chart in words">
      {entries().map(([id]) => (
        <li key={id}>
          {nameOf(id)}
          {ARROWS.filter(({ from }) => from === id).map(
            ({ to, answer }) => `${answer ? ` If ${answer},` : ", then"} go to “${nameOf(to)}”.`,
          )}
        </li>
      ))}
    </ol>
  );
}

/** What happened in each box of the lit path. */
export function PathInWords({ path }: Pick<Props, "path">): JSX.Element {
  return (
    <>
      <p class="pic-heading">The path it took</p>
      <div aria-live="polite" aria-atomic="true">
        <ol class="flow-path bare-list">
          {path.map(({ says }, order) => (
            <li key={order}>{says}</li>
          ))}
        </ol>
      </div>
    </>
  );
}

/** A gap's letter, at its upper left, where no arrow passes. */
function Letter({ id }: { id: BoxId }): JSX.Element | null {
  const letter = letterOf(id);
  if (!letter) return null;
  const x = BOXES[id].shape === "decision" ? -36 : -56;
  return (
    <text class="flow-letter" x={x} y={-22}>
      {letter}
    </text>
  );
}

function entries(): [BoxId, Box][] {
  return Object.entries(BOXES) as [BoxId, Box][];
}

function BoxShape({ shape }: Box): JSX.Element {
  const { width, height } = SHAPES[shape];
  const [x, y] = [width / 2, height / 2];
  if (shape === "decision") return <polygon points={`0,${-y} ${x},0 0,${y} ${-x},0`} />;
  if (shape === "input")
    return <polygon points={`${SLANT - x},${-y} ${x},${-y} ${x - SLANT},${y} ${-x},${y}`} />;
  return <rect x={-x} y={-y} width={width} height={height} rx={shape === "terminal" ? y : 4} />;
}

function headingOf([x1, y1]: Point, [x2, y2]: Point): Point {
  return [Math.sign(x2 - x1), Math.sign(y2 - y1)];
}

function ArrowShape({ points, answer }: Arrow): JSX.Element {
  const [start, second] = points;
  const [last, end] = [
    defined(points.at(-2), "an arrow's last bend"),
    defined(points.at(-1), "an arrow's tip"),
  ];
  const [outX, outY] = headingOf(start, second);
  const [inX, inY] = headingOf(last, end);
  const shaft = points.with(-1, [end[0] - 6 * inX, end[1] - 6 * inY]);
  const degrees = (Math.atan2(inY, inX) * 180) / Math.PI;
  return (
    <>
      <polyline points={shaft.join(" ")} />
      <path d="M-1 0l-7 4.5v-9z" transform={`translate(${end.join(" ")}) rotate(${degrees})`} />
      {answer && (
        <text x={start[0] + (outX === 0 ? 18 : 9 * outX)} y={start[1] + (outY === 0 ? -12 : 7 * outY)}>
          {answer}
        </text>
      )}
    </>
  );
}
