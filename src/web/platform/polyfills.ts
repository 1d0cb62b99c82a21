// What the game calls that Safari gained only in 15.4. `scripts/check-browsers.js` lets these four pass.

function supply(to: object, methods: ThisType<unknown[]>): void {
  for (const [name, value] of Object.entries(methods)) {
    if (!(name in to)) Object.defineProperty(to, name, { value, writable: true, configurable: true });
  }
}

type Wanted = (item: unknown, index: number) => unknown;

supply(Array.prototype, {
  at(index: number) {
    return this[index < 0 ? this.length + index : index];
  },
  findLastIndex(wanted: Wanted) {
    return this.map((item, index) => !!wanted(item, index)).lastIndexOf(true);
  },
  findLast(wanted: Wanted) {
    return this.filter(wanted).pop();
  },
});
supply(Object, { hasOwn: (object: object, name: string) => !!Object.getOwnPropertyDescriptor(object, name) });
