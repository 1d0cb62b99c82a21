import jsQR from 'jsqr';
import { PNG } from 'pngjs';

/** What a camera reads from the element as it is drawn. Many read only dark squares on a light ground. */
export async function scan(element) {
  const { data, width, height } = PNG.sync.read(await element.screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height, { inversionAttempts: 'dontInvert' })?.data;
}
