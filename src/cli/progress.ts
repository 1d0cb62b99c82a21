const QUIET_MS = 1000;
const WIDTH = 20;

interface Output {
  isTTY?: boolean;
  write(text: string): unknown;
}

/** Says nothing on a short run. A terminal gets one line that is redrawn and then wiped; a log gets a line each 10%. */
export function progressBar(total: number, output: Output, now = Date.now): (done: number) => void {
  const started = now();
  const step = output.isTTY ? 1 : 10;
  let shown: number | undefined;

  return (done) => {
    const percent = Math.floor((done * 100) / total / step) * step;
    if (percent === shown || now() - started < QUIET_MS) return;
    shown = percent;
    const bar = `[${'#'.repeat(Math.floor((percent * WIDTH) / 100)).padEnd(WIDTH, '.')}] ${percent}%`;
    if (!output.isTTY) output.write(`${bar}\n`);
    else output.write(done < total ? `\r${bar}` : `\r${' '.repeat(bar.length)}\r`);
  };
}
