/** Chrome's and Edge's translators wrap their words in `<font>`, which the page itself never uses. */
const isTranslation = (node: Node) => node.nodeName === 'FONT';

/**
 * Keeps the page true while the browser translates it. A translator swaps text nodes for elements of its own, and
 * Preact would go on changing the nodes that it had taken out. So they go back in, emptied. When Preact next touches
 * one of them or its siblings, the translation is dropped and the words return, for the browser to translate afresh.
 */
export function keepTrueWhenTranslated(root: Element): void {
  /** For each translated element, its emptied text nodes and what they said. */
  const emptied = new WeakMap<Node, Map<Text, string>>();

  function putBack({ target, removedNodes, nextSibling }: MutationRecord) {
    const words = emptied.get(target) ?? new Map<Text, string>();
    emptied.set(target, words);
    for (const node of removedNodes) {
      if (!(node instanceof Text) || node.parentNode) continue;
      if (!words.has(node)) words.set(node, node.data);
      node.data = '';
      target.insertBefore(node, nextSibling?.parentNode === target ? nextSibling : null);
    }
  }

  function dropTranslation(parent: Node) {
    const words = emptied.get(parent);
    if (!words) return;
    emptied.delete(parent);
    for (const [node, said] of words) node.data = said;
    for (const child of [...parent.childNodes].filter(isTranslation)) child.remove();
  }

  const observer = new MutationObserver((records) => {
    const translated = new Set(
      records.filter(({ addedNodes }) => [...addedNodes].some(isTranslation)).map(({ target }) => target),
    );
    const changed = new Set<Node>();
    // Latest first, so that each node's old neighbour is back in place before it is.
    for (const record of records.reverse()) {
      const { target } = record;
      if (translated.has(target)) putBack(record);
      else if (!(target instanceof Text)) changed.add(target);
      else if (target.parentNode) {
        emptied.get(target.parentNode)?.delete(target);
        changed.add(target.parentNode);
      }
    }
    changed.forEach(dropTranslation);
    // These changes are our own.
    observer.takeRecords();
  });
  observer.observe(root, { childList: true, characterData: true, subtree: true });
}
