/** Walks acorn's syntax tree. */
import type { AnyNode } from 'acorn';

export function children(node: AnyNode): AnyNode[] {
  return Object.values(node)
    .flat()
    .filter((value) => typeof value?.type === 'string');
}

/** The node itself comes first, and each before those inside it. */
export function descendants(node: AnyNode): AnyNode[] {
  return [node, ...children(node).flatMap(descendants)];
}
