/** Runs in the page: each piece of an element's text that does not fit the room meant for it. */
function findSpills({ shadowRoot }) {
  const SLACK = 1.5;
  const spills = [];
  const walker = document.createTreeWalker(shadowRoot, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    if (!data.trim() || parentElement.closest('.unseen, .art, svg, option, .cm-editor')) continue;
    if (!parentElement.checkVisibility()) continue;
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    const text = range.getBoundingClientRect();
    const words = parentElement.closest('button') ? data.matchAll(/[a-zа-яё]+/dgi) : [];
    for (const { 0: word, indices } of words) {
      range.setStart(walker.currentNode, indices[0][0]);
      range.setEnd(walker.currentNode, indices[0][1]);
      if (range.getClientRects().length > 1) spills.push(`"${word}" is broken in two`);
    }
    // Letters may stand out of a tight line, so only the middle of each line must be inside.
    const overhang = parseFloat(getComputedStyle(parentElement).fontSize) / 4;
    let [scrollsDown, scrollsUp] = [false, 0];
    for (let holder = parentElement; holder; holder = holder.parentElement) {
      const { display, overflowY } = getComputedStyle(holder);
      if (display === 'inline' || display === 'contents') continue;
      const box = holder.getBoundingClientRect();
      scrollsUp += holder.scrollTop;
      scrollsDown ||= overflowY === 'auto';
      const out = [
        box.left - text.left,
        text.right - box.right,
        box.top - text.top - overhang - scrollsUp,
        scrollsDown ? 0 : text.bottom - box.bottom - overhang,
      ];
      if (Math.max(...out) <= SLACK) continue;
      spills.push(`"${data.trim()}" leaves ${holder.localName}.${holder.className}`);
      break;
    }
  }
  return spills;
}

/** What spills, or makes the page scroll sideways, in each language. No frame is drawn between. */
export async function misfitsIn(element, languages) {
  const { width } = element.frame.page().viewport();
  const inEach = async (host, find, tags, room) => {
    const found = [];
    for (const tag of tags) {
      host.lang = tag;
      await host.updateComplete;
      for (const details of host.shadowRoot.querySelectorAll('details')) details.open = true;
      found.push(...find(host));
      if (document.documentElement.scrollWidth !== room)
        found.push(`the page scrolls sideways in ${tag}`);
    }
    return found;
  };
  return element.evaluate(
    inEach,
    await element.frame.evaluateHandle(`(${findSpills})`),
    languages,
    width,
  );
}
