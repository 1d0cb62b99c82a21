/** Five points, 20 across, centred on 0, 0. */
export const STAR = 'M0-10L3.5-4.9L9.5-3.1L5.7 1.9L5.9 8.1L0 6L-5.9 8.1L-5.7 1.9L-9.5-3.1L-3.5-4.9Z';

export function Star() {
  return (
    <svg class="sheet-star" viewBox="-11 -11 22 21" aria-hidden="true">
      <path d={STAR} />
    </svg>
  );
}
