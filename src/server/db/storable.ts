/**
 * A query's parameter as both databases can hold it: PostgreSQL refuses a NUL, SQLite ends the text there, and
 * neither keeps half a surrogate pair. JSON has escapes for both, so what is stored as JSON is exact.
 */
export function storable(parameter: unknown): unknown {
  return typeof parameter === "string" ? parameter.toWellFormed().replaceAll("\0", "\uFFFD") : parameter;
}
