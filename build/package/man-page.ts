import { execFileSync } from 'node:child_process';
import { BUILT_AT, DESCRIPTION } from './about.ts';
import { COMMANDS } from './app-arguments.ts';
import manifest from '../../package.json' with { type: 'json' };

const { name, version, description } = manifest;

function roff(text: string): string {
  return text
    .replaceAll('\\', '\\e')
    .replaceAll('-', '\\-')
    .replace(/^[.']/gm, '\\&$&')
    .replace(/[^\n -~]/g, (letter) => `\\[u${letter.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}]`);
}

/** Turns a command's help into roff: a heading stays a line, and each term with its text becomes a tagged paragraph. */
function section(command: string): string {
  const help = execFileSync(process.execPath, ['out/hook-and-dice.js', command, '--help'], { encoding: 'utf8' });
  const lines = help
    .replace(/\n {3,}/g, ' ')
    .split('\n')
    .filter(Boolean)
    .map((line) => {
      const [, term, text] = /^ {2}(.+?)(?: {2,}|: )(.*)/.exec(line) ?? [];
      return term ? `.TP\n\\fB${roff(term)}\\fR\n${roff(text)}` : `.PP\n${roff(line)}`;
    });
  return [`.SS ${command}`, ...lines].join('\n');
}

/** The commands are described by their own help, so that the page cannot fall behind them. */
export const manPage = (): string => `.TH ${name.toUpperCase()} 6 ${BUILT_AT.toISOString().slice(0, 10)} ${version}
.ad l
.SH NAME
${name} \\- ${description}
.SH SYNOPSIS
\\fB${roff(name)}\\fR [\\fB${roff('--user-data-dir')}\\fR=\\fIDIR\\fR] [\\fIRECORD\\fR...]
.br
\\fB${roff(name)}\\fR \\fICOMMAND\\fR [\\fIARGUMENT\\fR...]
.SH DESCRIPTION
${DESCRIPTION.map(roff).join('\n.PP\n')}
.PP
With no command, it opens the app and imports any records named. A command needs no display.
.SH COMMANDS
${COMMANDS.filter((command) => command !== 'help')
  .map(section)
  .join('\n')}
.SH ENVIRONMENT
.TP
.B HOOK_AND_DICE_THREADS
How many threads review and arena may use. The default is one for each core.
`;
