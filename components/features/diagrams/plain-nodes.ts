import { render } from 'lit';

/**
 * Renders something that will not change, without the comments by which Lit would update it, and
 * without the white space between tags. Those are most of a picture's nodes.
 */
export function plainNodes(content: unknown): DocumentFragment {
  const fragment = document.createDocumentFragment();
  render(content, fragment);
  const walker = document.createTreeWalker(
    fragment,
    NodeFilter.SHOW_COMMENT | NodeFilter.SHOW_TEXT,
  );
  const spare: ChildNode[] = [];
  while (walker.nextNode()) {
    const node = walker.currentNode as CharacterData;
    if (node.nodeType === Node.COMMENT_NODE || !node.data.trim()) spare.push(node);
  }
  for (const node of spare) node.remove();
  return fragment;
}
