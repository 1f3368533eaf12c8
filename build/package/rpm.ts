// This file builds the RPM with rpmbuild, because electron-builder's own rpm target has to download tools.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { run } from '../setup/run.ts';
import { HOMEPAGE, MAINTAINER, WORDINGS, wrapped } from './about.ts';
import { TREE } from './linux-tree.ts';
import manifest from '../../package.json' with { type: 'json' };

const { name, version, license } = manifest;

const summaries = WORDINGS.map(({ language, summary }) => `Summary${language && `(${language})`}: ${summary}`);
const descriptions = WORDINGS.map(({ language, description }) => {
  const paragraphs = description.map((paragraph) => wrapped(paragraph).join('\n'));
  return `%description${language && ` -l ${language}`}\n${paragraphs.join('\n\n')}`;
});

// The libraries that it needs are found in the binaries. Those that Electron brings are neither offered nor asked for.
const spec = (level: number): string => `%global __requires_exclude ^libffmpeg
%global __os_install_post %{nil}
%global debug_package %{nil}
%global _build_id_links none
%global _binary_payload w${level}T.xzdio
%global _rpmfilename %%{NAME}-%%{VERSION}-%%{RELEASE}.%%{ARCH}.rpm
Name: ${name}
Version: ${version}
Release: 1
${summaries.join('\n')}
License: ${license}
Packager: ${MAINTAINER}
${HOMEPAGE ? `URL: ${HOMEPAGE}` : ''}
AutoProv: no
Requires: xdg-utils
Recommends: google-noto-sans-cjk-fonts

${descriptions.join('\n\n')}

%install
cp -a "$TREE/usr" %{buildroot}/
# RPM reads a binary's needs only if it is executable.
find %{buildroot} -name '*.node' -exec chmod 755 {} +

%files
/usr/bin/${name}
/usr/lib/${name}
/usr/share/applications/*
/usr/share/icons/hicolor/*/apps/*
/usr/share/man/man6/*
/usr/share/metainfo/*
/usr/share/mime/packages/*
%doc /usr/share/doc/${name}
`;

export function buildRpm(level: number): void {
  // The work is done outside the project, whose path may have a space, which rpmbuild's scripts do not quote.
  const top = mkdtempSync(join(tmpdir(), `${name}-rpm-`));
  process.once('exit', () => rmSync(top, { recursive: true, force: true }));
  const file = join(top, `${name}.spec`);
  writeFileSync(file, spec(level));
  const macros = [`_topdir ${top}`, `_rpmdir ${resolve('release').replaceAll('%', '%%')}`];
  run('rpmbuild', ['-bb', '--quiet', ...macros.flatMap((macro) => ['--define', macro]), file], {
    env: { ...process.env, TREE: resolve(TREE) },
  });
}
