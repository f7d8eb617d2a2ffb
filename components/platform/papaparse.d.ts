/** The two calls that are used. The published types would bring in Node's globals as well. */
declare module 'papaparse' {
  const Papa: {
    parse(
      text: string,
      config: { delimiter: string; preview: number; fastMode?: boolean },
    ): { data: string[][]; errors: { type: string; row?: number }[] };
    unparse(
      rows: unknown[][],
      config: { delimiter: string; quotes: (cell: unknown) => boolean },
    ): string;
  };
  export default Papa;
}
