/** A line centred on the very edge of its parent. A CSS border would lie inside it, and so measure less than a card. */
export function CardOutline() {
  return (
    <svg class="sheet-outline" aria-hidden="true">
      <rect width="100%" height="100%" />
    </svg>
  );
}
