export function EraseSign() {
  return (
    <svg viewBox="0 0 28 20" width="28" fill="none" stroke="currentColor" stroke-width="2.4" aria-hidden="true">
      <path d="M9 2h17v16H9l-7-8zM14 7l6 6m0-6l-6 6" stroke-linejoin="round" />
    </svg>
  );
}
