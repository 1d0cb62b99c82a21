import { inflateSync } from 'node:zlib';

const MM_A_POINT = 25.4 / 72;
const PAINTS = ['S', 's', 'f', 'f*', 'B', 'B*', 'b', 'b*'];

/**
 * The pages of a PDF made by Chromium: each one's size, the size of each shape painted on it (both as
 * [width, height] in millimetres), and the colours that it sets, as "R G B".
 */
export function readPdf(pdf: Buffer) {
  const text = pdf.toString('latin1');
  return [...text.matchAll(/\/Type \/Page\s(.*?)endobj/gs)].map(([, page]) => {
    const size = /MediaBox \[0 0 (\S+) (\S+)\]/
      .exec(page)
      .slice(1)
      .map((points) => Number(points) * MM_A_POINT);
    const object = text.indexOf(`\n${/Contents (\d+)/.exec(page)[1]} 0 obj`);
    const start = text.indexOf('stream\n', object) + 'stream\n'.length;
    const drawing = inflateSync(pdf.subarray(start, text.indexOf('\nendstream', start))).toString('latin1');
    const colours = new Set([...drawing.matchAll(/(\S+ \S+ \S+) rg\b/gi)].map(([, colour]) => colour));
    return { size, shapes: shapesIn(drawing), colours };
  });
}

function shapesIn(drawing: string): number[][] {
  const shapes = [];
  // Only sizes matter, so a matrix's shift is left out.
  const matrices = [[1, 0, 0, 1]];
  let numbers = [];
  let points = [];
  const turned = (x, y) => {
    const [a, b, c, d] = matrices.at(-1);
    return [a * x + c * y, b * x + d * y];
  };
  const span = (axis) => {
    const along = points.map((point) => point[axis]);
    return (Math.max(...along) - Math.min(...along)) * MM_A_POINT;
  };

  for (const word of drawing.split(/\s+/)) {
    if (/^-?[\d.]+$/.test(word)) {
      numbers.push(Number(word));
      continue;
    }
    const [x, y, width, height] = numbers;
    if (word === 'q') matrices.push(matrices.at(-1));
    if (word === 'Q') matrices.pop();
    if (word === 'cm') matrices.splice(-1, 1, [...turned(x, y), ...turned(width, height)]);
    if (word === 're') points.push(turned(x, y), turned(x + width, y + height));
    if (['m', 'l', 'c'].includes(word)) points.push(turned(...numbers.slice(-2)));
    if (PAINTS.includes(word)) shapes.push([span(0), span(1)]);
    if (PAINTS.includes(word) || word === 'n') points = [];
    numbers = [];
  }
  return shapes;
}
