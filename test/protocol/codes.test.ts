import { expect, test } from 'vitest';
import { findCode } from '../../src/protocol/codes.ts';

const LINK = 'https://school.example/maths/#/join/HKR4729';

test.each([
  'hkr 4729',
  'HKR–4729',
  `${LINK}.`,
  `(${LINK}),`,
  `<${LINK}>`,
  `${LINK}%E2%80%9D`,
  `${LINK}%20thanks`,
  `${LINK}/`,
  `${LINK}?utm_source=mail`,
  `${LINK}&usg=XQW2345`,
  `${LINK}\u200b`,
  `Join at ${LINK} 10 minutes before`,
  'https://school.example/#/join/HKR%204729',
  'https://school.example/#/join/HKR4\n> 729',
  'https://school.example/#/join/HKR47=\r\n29',
  'https://xlw2345.example/#/JOIN/hkr4729',
  `https://safelinks.example/?url=${encodeURIComponent(encodeURIComponent(LINK))}&data=05`,
])('the code is found in %j', (arrived) => {
  expect(findCode(arrived)).toBe('HKR4729');
});

test.each(['', 'HKR472', 'HKR47293', 'ABC1234'])('no code is made up from %j', (arrived) => {
  expect(findCode(arrived)).toBeUndefined();
});
