import type { Evidence } from "./report.ts";

/** Thrown to fail a test. Anything else that a check throws is a fault. */
export class Failure {
  readonly message: string;
  readonly evidence: Evidence;
  /** Set when trying smaller inputs would be slow or would mislead. */
  readonly final: boolean;

  constructor(message: string, evidence: Evidence = {}, final = false) {
    this.message = message;
    this.evidence = evidence;
    this.final = final;
  }
}
