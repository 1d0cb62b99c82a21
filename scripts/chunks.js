const PLAY = /\/play\.screen\.tsx$/;

/**
 * The first deal takes two scripts: all that Home needs, then all else that `#/play` needs.
 * Left alone, each part that they share with another screen would be a request of its own.
 */
export const chunkGroups = [
  { name: 'home', tags: ['$initial'], priority: 1 },
  { name: (id, graph) => (neededToPlay(id, graph) ? 'game' : null), debugName: 'game' },
];

function neededToPlay(id, graph) {
  const importers = new Set([id]);
  for (const module of importers) {
    if (PLAY.test(module)) return true;
    for (const importer of graph.getModuleInfo(module)?.importers ?? []) importers.add(importer);
  }
  return false;
}
