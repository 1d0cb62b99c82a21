// Drawn, because the game's typeface has neither shape.
const SHAPES = {
  known: 'M10 1l2.7 5.8l6.3.8l-4.6 4.4l1.2 6.3l-5.6-3.1l-5.6 3.1l1.2-6.3l-4.6-4.4l6.3-.8z',
  owed: 'M16.5 12a6.8 6.8 0 1 1-1.5-6.5M16.5 2v5h-5',
};

export function Mark({ standing }: { standing: keyof typeof SHAPES }) {
  return (
    <svg class={`facts-mark ${standing}`} viewBox="0 0 20 20" aria-hidden="true">
      <path d={SHAPES[standing]} />
    </svg>
  );
}
