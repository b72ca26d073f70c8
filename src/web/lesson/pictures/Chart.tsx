import type { JSX } from "preact";
import { defined } from "../../../core/base/defined.ts";
import { ARROWS, type Arrow, BOXES, type Box, type BoxId, CHART, type Point, SHAPES } from "./flowLayout.ts";
import type { Visit } from "./rules/flow.ts";

const SLANT = 7;

/** The flow chart, with one path through it lit, box after box. */
export function Chart({ path }: { path: readonly Visit[] }): JSX.Element {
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
          style={{ "--order": route.lastIndexOf(id) }}
        >
          <BoxShape {...box} />
          <text>{box.text}</text>
        </g>
      ))}
    </svg>
  );
}

/** The whole chart, for those who cannot see it. */
export function ChartInWords(): JSX.Element {
  return (
    <ol class="visually-hidden" aria-label="The flow chart in words">
      {entries().map(([id, { text }]) => (
        <li key={id}>
          {text}
          {ARROWS.filter(({ from }) => from === id).map(
            ({ to, answer }) => `${answer ? ` If ${answer},` : ", then"} go to “${BOXES[to].text}”.`,
          )}
        </li>
      ))}
    </ol>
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
