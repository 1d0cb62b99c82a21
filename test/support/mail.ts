/** What mail, chat and mail filters do to a link. Each filter gives another link, so one can be put inside another. */
export const FILTERS = {
  'Safe Links': (link) =>
    `https://eur01.safelinks.protection.example/?url=${encodeURIComponent(link)}&data=05%7C02%7Cmiss%40school.example%7C0&sdata=Ab%2Bc%3D&reserved=0`,
  'a Google redirect': (link) =>
    `https://google.example/url?q=${encodeURIComponent(link).replace(/%2F/g, '/').replace(/%3A/g, ':')}&sa=D&usg=AOvVaw2`,
  'Proofpoint v2': (link) =>
    `https://urldefense.example/v2/url?u=${link.replace(/[^a-z\d./]/gi, (sign) => `-${hex(sign)}`).replace(/\//g, '_')}&d=DwMFaQ&c=x-23_y&e=`,
  'Proofpoint v3': (link) =>
    `https://urldefense.example/v3/__${link.replace(/[#%]/g, '*')}__;${Buffer.from(link.replace(/[^#%]/g, '')).toString('base64url')}!!Ab1!c-d$`,
  'a filter that uses base 64': (link) =>
    `https://filter.example/?d=school.example&u=a1${Buffer.from(link).toString('base64url')}&i=NWQ`,
};

const hex = (sign) => sign.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0');
export const wrapped = (text, width, between) => text.match(new RegExp(`.{1,${width}}`, 'g')).join(between);

export const MAILS = {
  'as it is': (link) => link,
  'in a sentence': (link) => `Here it is (${link}). Thanks, Ana`,
  'in angle brackets': (link) => `My work<${link}>.\nSent from my tablet`,
  'as HTML': (link) => `<p><a href="${link.replace(/&/g, '&amp;').replace(/\//g, '&#x2F;')}">here</a></p>`,
  'as JSON': (link) => `{"text":"${link.replace(/\//g, '\\/')}"}`,
  'as quoted-printable': (link) =>
    `${wrapped(
      link.replace(/[=#]/g, (sign) => `=${hex(sign)}`),
      75,
      '=\r\n',
    )}=20\r\n`,
  'as a saved mail in base 64': (link) =>
    `Content-Transfer-Encoding: base64\r\n\r\n${wrapped(Buffer.from(`Hi Miss\r\n${link}\r\n`).toString('base64'), 76, '\r\n')}\r\n--part--`,
};
