import type { Evidence } from "./report.ts";

/** Thrown to fail a test. Anything else that a check throws is a fault. */
export class Failure {
  readonly message: string;
  readonly evidence: Evidence;
  /** Set when trying smaller inputs would be slow or would mislead. */
  readonly final: boolean;
  /** What went wrong, without the learner's own wording or line numbers. */
  readonly symptom: string;
  /** Set when the right answer was worked out, but did not come back as it should. */
  readonly isNear: boolean;

  constructor(
    message: string,
    evidence: Evidence = {},
    { final = false, symptom = message, isNear = false } = {},
  ) {
    this.message = message;
    this.evidence = evidence;
    this.final = final;
    this.symptom = symptom;
    this.isNear = isNear;
  }
}
