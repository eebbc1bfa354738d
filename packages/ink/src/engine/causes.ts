/** What a turn threw, in an author's words. */
export function causeOf(thrown: unknown): string {
  const message = thrown instanceof Error ? thrown.message : String(thrown);
  // This message quotes the source of a class.
  return message.includes(' is not of type ') ? 'A value here is not of the kind that ink needs.' : message;
}
