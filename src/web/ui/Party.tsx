import css from './Party.module.css';

const PIECES = 44;

/** Confetti, once. Give it a new `key` to throw more. */
export function Party() {
  return (
    <div class={css.party} aria-hidden="true">
      {Array.from({ length: PIECES }, (_, piece) => (
        // Multiples of primes scatter the pieces the same way at every drawing.
        <i
          key={piece}
          style={{ '--x': (piece * 37) % 100, '--wait': (piece * 53) % 17, '--hue': (piece * 71) % 360 }}
        />
      ))}
    </div>
  );
}
