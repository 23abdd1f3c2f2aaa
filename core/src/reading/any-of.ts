/** A pattern that finds each match of any of its parts. */
export function anyOf(...parts: RegExp[]): RegExp {
  return new RegExp(parts.map((part) => part.source).join("|"), "g");
}
