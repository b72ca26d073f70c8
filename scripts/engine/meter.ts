import { BinaryReader, type IOperatorInformation } from "wasmparser";
import { type Bytes, join, readUnsigned, sized, unsigned, vector } from "./binary.ts";

/** QuickJS has one global, its stack pointer. The meter's two come after it. */
export const GLOBALS = { stackPointer: 0, fuel: 1, scratch: 2 };

const STATE = { error: -1, beginSection: 3, beginBody: 28, operator: 30, endBody: 31 };
const CODE_SECTION = 10;
/** These are numbered before the functions that have a body. */
const IMPORTED_FUNCTIONS = 19;
const LOOP = 0x03;
const CALL = 0x10;
const LOAD = 0x28;
const STORE = 0x36;
const ALIGNED = 2;
const MEMORY_COPY = 0xfc0a;
const MEMORY_FILL = 0xfc0b;

const get = (global: number): number[] => [0x23, global];
const set = (global: number): number[] => [0x24, global];
const constant = (small: number): number[] => [0x41, small];
const wideConstant = (value: number): number[] => [0x41, (value & 0x7f) | 0x80, value >> 7];
const local = (index: number): number[] => [0x20, index];
const SELECT = [0x1b];
const ADD = [0x6a];
const SUBTRACT = [0x6b];
const SHIFT_RIGHT = [0x76];
const LESS_THAN = [0x48];
const TRAP_IF_TRUE = [0x04, 0x40, 0x00, 0x0b];

const { fuel, scratch, stackPointer } = GLOBALS;
/** fuel -= 1; if (fuel < 0) trap */
const CHARGE_TURN = join(
  get(fuel),
  constant(1),
  SUBTRACT,
  set(fuel),
  get(fuel),
  constant(0),
  LESS_THAN,
  TRAP_IF_TRUE,
);
/** fuel -= length / 16, leaving the length on the stack for the copy or fill that follows */
const CHARGE_BYTES = join(
  set(scratch),
  get(fuel),
  get(scratch),
  constant(4),
  SHIFT_RIGHT,
  SUBTRACT,
  set(fuel),
  get(scratch),
);

/**
 * Bytes of stack to charge for a call, by the function's index, which an overflow's stack trace gives. These recurse on
 * so little of the stack that QuickJS measures that the host's own would overflow first, at another depth in each browser.
 */
const STACK_CHARGES: Record<number, number> = {
  299: 64, // Parsing an operand, several times for each bracket.
  310: 128, // A regular expression's group.
  472: 128, // JSON.parse
  473: 128, // JSON.stringify
  663: 128, // flat
};

function moveStack(bytes: number, direction: number[]): Uint8Array {
  return join(get(stackPointer), wideConstant(bytes), direction, set(stackPointer));
}

/** The function that runs bytecode, two of its locals, and the place of the stack's limit in the runtime. */
const INTERPRETER = { index: 221, frame: 24, runtime: 33, stackLimitField: 128 };
/** With this much for each call, the deepest stack still fits in the memory that is set aside for it. */
const MOST_FREE_BYTES = 1024;

/**
 * Moves the stack's limit by the room that the running function's variables take. The host's stack pays the same for
 * any function that is called directly, so one with many variables may go as deep as one with none.
 */
function moveLimit(direction: number[]): Uint8Array {
  const { frame, runtime, stackLimitField } = INTERPRETER;
  const field = [ALIGNED, ...unsigned(stackLimitField)];
  const most = wideConstant(MOST_FREE_BYTES);
  return join(
    join(local(frame), get(stackPointer), SUBTRACT, set(scratch)),
    join(local(runtime), local(runtime), [LOAD], field),
    join(get(scratch), most, get(scratch), most, LESS_THAN, SELECT),
    join(direction, [STORE], field),
  );
}

/** The binary's code section, with fuel charged at every loop and bulk copy or fill, and stack for light recursion. */
export function meteredCode(binary: Uint8Array): Uint8Array {
  const reader = new BinaryReader();
  reader.setData(Uint8Array.from(binary).buffer, 0, binary.length);
  const bodies: Uint8Array[] = [];
  let parts: Bytes[] = [];
  let copiedTo = 0;
  const insert = (at: number, code: Bytes): void => {
    parts.push(binary.subarray(copiedTo, at), code);
    copiedTo = at;
  };

  for (let before = 0; reader.read(); before = reader.position) {
    const state: number = reader.state;
    if (state === STATE.error) throw reader.error;
    if (state === STATE.beginSection && (reader.result as { id: number }).id === CODE_SECTION) {
      copiedTo = readUnsigned(binary, reader.position).end;
    } else if (state === STATE.beginBody) {
      parts = [];
      copiedTo = readUnsigned(binary, copiedTo).end;
    } else if (state === STATE.operator) {
      const { code, funcIndex = -1 }: { code: number; funcIndex?: number } =
        reader.result as IOperatorInformation;
      const charge = code === CALL && STACK_CHARGES[funcIndex];
      if (charge) {
        insert(before, moveStack(charge, SUBTRACT));
        insert(reader.position, moveStack(charge, ADD));
      }
      if (
        code === CALL &&
        funcIndex === INTERPRETER.index &&
        IMPORTED_FUNCTIONS + bodies.length === funcIndex
      ) {
        insert(before, moveLimit(SUBTRACT));
        insert(reader.position, moveLimit(ADD));
      }
      if (code === LOOP) insert(reader.position, CHARGE_TURN);
      if (code === MEMORY_COPY || code === MEMORY_FILL) insert(before, CHARGE_BYTES);
    } else if (state === STATE.endBody) {
      insert(reader.position, []);
      bodies.push(sized(join(...parts)));
    }
  }
  return vector(bodies);
}
