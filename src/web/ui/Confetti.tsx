import css from './Confetti.module.css';

/** Each carries three more as its shadows, since every moving element adds to the cost of a tap. */
const PIECES = 11;

export default function Confetti() {
  return (
    <div class={css.party} aria-hidden="true">
      {Array.from({ length: PIECES }, (_, piece) => (
        // Multiples of primes scatter the pieces the same way at every drawing.
        <i
          key={piece}
          style={{ '--x': (piece * 46 + 4) % 100, '--wait': (piece * 7) % 17, '--hue': (piece * 71) % 360 }}
        />
      ))}
    </div>
  );
}
