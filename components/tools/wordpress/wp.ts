/** The little that the block uses of the globals of WordPress's editor. */

/** Whatever React can draw. */
export type Drawing = unknown;
type Control = 'FormFileUpload' | 'Notice' | 'Placeholder' | 'SelectControl' | 'TextareaControl';

interface WordPress {
  apiFetch<Answer>(request: { path: string; method: 'POST'; data: object }): Promise<Answer>;
  blockEditor: { useBlockProps(): object };
  blocks: {
    registerBlockType(name: string, settings: object): void;
    createBlock(name: string, attributes: object): object;
    rawHandler(source: { HTML: string }): object[];
  };
  components: Record<Control, unknown>;
  element: {
    Fragment: unknown;
    createElement(type: unknown, properties: object | null, ...children: Drawing[]): Drawing;
    useEffect(effect: () => (() => void) | undefined, inputs: unknown[]): void;
    useRef<Value>(first: null): { current: Value | null };
    useState<Value>(first: Value): [Value, (next: Value) => void];
  };
}

export const { wp } = globalThis as unknown as { wp: WordPress };
