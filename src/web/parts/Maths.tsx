const SUM = /(\(?\d+ [+×] \d+\)?(?: \+| = \d+)?)/;

/** Text in which no sum is broken across two lines. */
export function Maths({ text }: { text: string }) {
  return (
    <>
      {text.split(SUM).map((part, index) =>
        index % 2 === 0 ? (
          part
        ) : (
          <span key={index} class="unbroken">
            {part}
          </span>
        ),
      )}
    </>
  );
}
