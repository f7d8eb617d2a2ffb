/** The two calls that are used. The published types would bring in Node's globals as well. */
declare module 'papaparse' {
  const Papa: {
    parse(
      text: string,
      config: { skipEmptyLines: 'greedy'; delimitersToGuess: string[] },
    ): { data: string[][]; errors: { type: string; row?: number }[] };
    unparse(
      table: { fields: string[]; data: unknown[][] },
      config: { escapeFormulae: RegExp },
    ): string;
  };
  export default Papa;
}
