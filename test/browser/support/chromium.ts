import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm, writeFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { programsDir, unpackFromDebian } from '@windlass/sandbox';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const INSTALLED = join(programsDir(), '..', 'chromium');

// The libraries and fonts that the machine lacked lie beside it.
const LAUNCHER = `#!/bin/sh
here=$(dirname "$0")
for dir in "$here"/lib/*-linux-gnu "$here"/usr/lib/*-linux-gnu "$here"/usr/lib/*-linux-gnu/pulseaudio; do
  LD_LIBRARY_PATH=$dir\${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
done
export LD_LIBRARY_PATH FONTCONFIG_FILE="$here/fonts.conf"
exec "$here/usr/lib/chromium/chromium" "$@"
`;

const FONTS = `<fontconfig>
  <dir prefix="relative">usr/share/fonts</dir>
  <dir>/usr/share/fonts</dir>
  <cachedir prefix="xdg">fontconfig</cachedir>
</fontconfig>
`;

/** The path of $CHROMIUM, of the one on PATH, or else of Debian's, which is unpacked into the user's cache. */
export async function provideChromium() {
  const onPath = NAMES.flatMap((name) => process.env.PATH.split(delimiter).map((dir) => join(dir, name)));
  return process.env.CHROMIUM ?? onPath.find((file) => existsSync(file)) ?? installChromium();
}

export async function installChromium() {
  const launcher = join(INSTALLED, 'chromium');
  if (existsSync(launcher)) return launcher;
  console.error("Installing chromium from the system's package archive");
  await mkdir(programsDir(), { recursive: true });
  const dir = await mkdtemp(`${INSTALLED}-`);
  try {
    await unpackFromDebian('chromium', dir, { withDependencies: true });
    await writeFile(join(dir, 'chromium'), LAUNCHER, { mode: 0o755 });
    await writeFile(join(dir, 'fonts.conf'), FONTS);
    await rename(dir, INSTALLED);
  } catch (cause) {
    await rm(dir, { recursive: true, force: true });
    // Another test run may have got there first.
    if (!existsSync(launcher))
      throw new Error('Browser tests need Chromium: put it on PATH, or set CHROMIUM', { cause });
  }
  return launcher;
}
