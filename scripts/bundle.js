// Packs the built game, the server's packages and the running Node.js into a ZIP for this system, and prints its path.
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { root, stop } from './run.js';

const SYSTEMS = {
  win32: { name: 'windows', node: 'node.exe', launcher: 'windows.cmd', extension: '.cmd', newline: '\r\n' },
  darwin: { name: 'macos', node: 'node', launcher: 'unix.sh', extension: '.command', newline: '\n' },
  linux: { name: 'linux', node: 'node', launcher: 'unix.sh', extension: '', newline: '\n' },
};
/** Windows unpacks file by file, slowly, and most of a package's files are never run. */
const UNUSED = /^(node_modules|tests?|docs|examples?|benchmarks?|\.github)$|\.([cm]?ts|map)$/;
const OFFICIAL_NODE = 'Run this with Node.js 24, from an archive at https://nodejs.org/dist/.';
const ZIP_FROM_UNIX = 3;

const read = (...path) => readFileSync(join(root, ...path));
const withMode = (bytes, mode) => [bytes, { os: ZIP_FROM_UNIX, attrs: (0o100000 | mode) * 0x10000 }];
const file = (bytes) => withMode(bytes, 0o644);
const program = (bytes) => withMode(bytes, 0o755);

/** The paths of the files in a folder of the project, without whatever `leaveOut` matches. */
function filesIn(folder, leaveOut) {
  return readdirSync(join(root, folder))
    .filter((name) => !leaveOut?.test(name))
    .map((name) => `${folder}/${name}`)
    .flatMap((path) => (statSync(join(root, path)).isDirectory() ? filesIn(path, leaveOut) : path));
}

function serverPackages() {
  return (
    Object.entries(JSON.parse(read('package-lock.json')).packages)
      .filter(([path, { dev, devOptional }]) => path && !dev && !devOptional && existsSync(join(root, path)))
      // The compiler's own builds are listed as if the server needed them.
      .filter(([path]) => !path.startsWith('node_modules/@typescript/'))
      .map(([path, { version, license }]) => ({ path, version, license }))
  );
}

function nodeLicence() {
  // Beside the program on Windows, above it in other archives, and with the manuals in a Linux package.
  const places = ['LICENSE', '../LICENSE', '../share/doc/nodejs/LICENSE'];
  const found = places.map((place) => join(dirname(process.execPath), place)).find(existsSync);
  return found ? readFileSync(found) : stop(`This Node.js came without its licence. ${OFFICIAL_NODE}`);
}

function packageList(packages) {
  const lines = packages.map(({ path, version, license }) => `app/${path} ${version} (${license})`);
  return Buffer.from(`The server uses these packages. Each folder holds its notices.\n\n${lines.join('\n')}\n`);
}

const system = SYSTEMS[process.platform] ?? stop(`There is no launcher for ${process.platform}.`);
if (Object.entries(process.config.variables).some(([name, on]) => name.startsWith('node_shared') && on === true)) {
  stop(`This Node.js needs libraries that other computers may lack. ${OFFICIAL_NODE}`);
}
const packages = serverPackages();
if (!packages.some(({ path }) => path.startsWith('node_modules/@libsql/'))) {
  stop(`libsql has no build for ${process.platform} on ${process.arch}, so the bundle could hold no class.`);
}

console.error('Packing…');
const { version } = JSON.parse(read('package.json'));
const launcher = read('scripts', 'launchers', system.launcher).toString().replace(/\r?\n/g, system.newline);
const app = ['package.json', ...filesIn('dist', /\.d\.ts$/), ...packages.flatMap(({ path }) => filesIn(path, UNUSED))];
const contents = {
  [`Start One Hundred${system.extension}`]: program(Buffer.from(launcher)),
  'Licences/One Hundred.txt': file(read('LICENSE')),
  'Licences/Artwork, typeface and page.txt': file(read('CREDITS.md')),
  'Licences/Node.js.txt': file(nodeLicence()),
  'Licences/Server packages.txt': file(packageList(packages)),
  [`app/${system.node}`]: program(readFileSync(process.execPath)),
  ...Object.fromEntries(app.map((path) => [`app/${path}`, file(read(path))])),
};

const archive = join(root, 'bundles', `one-hundred-${version}-${system.name}-${process.arch}.zip`);
mkdirSync(dirname(archive), { recursive: true });
// A folder for each version, so that a newer one is never unpacked over one that is running.
const entries = Object.entries(contents).map(([path, entry]) => [`One Hundred ${version}/${path}`, entry]);
writeFileSync(archive, zipSync(Object.fromEntries(entries)));
console.log(archive);
