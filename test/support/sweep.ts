/** How many cases a sweep takes. `npm test` takes a few, and `npm run test:full` enough to find what is rare or small. */
export const sweep = <Size>(quick: Size, full: Size): Size => (process.env.FULL ? full : quick);

/** A browser test's details, where it is one of several variants and `npm test` runs only the `quick` ones. */
export const variant = (quick: boolean) => ({ tag: quick ? [] : ['@full'] });
