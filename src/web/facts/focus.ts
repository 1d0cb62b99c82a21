/** A `ref` for what takes the place of the button that was just tapped, so that the focus is not left nowhere. */
export function focusOnArrival(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
}
