// These scripts are a package's `hook-and-dice` command. It has to be a script, because Chromium picks its display and
// makes its sandbox before any of the app's code runs.
import { CHROMIUM_WORDS, COMMANDS } from './app-arguments.ts';

/** The command line opens no page, so it needs no sandbox, and must work for root and where none can be made. */
const NO_SANDBOX = '--no-sandbox --no-zygote';
/** With these, Chromium needs no display and loads no graphics library. */
const NO_SCREEN = '--ozone-platform=headless --disable-gpu --disable-software-rasterizer --in-process-gpu';
/** The network is never used, and a process for it would take 70 MB. */
const ONE_PROCESS = '--enable-features=NetworkServiceInProcess2';
/** Chromium aborts if it cannot make a data folder. This one is always there, and nothing can be left in it. */
const NO_DATA = '--user-data-dir=/proc';
const COMMAND_LINE = '--log-level=3 --command-line --';

/** The script makes the choice of `appArguments`. `program` is the executable's path from the script's own folder. */
export function shellScript(program: string, platform: NodeJS.Platform): string {
  return `#!/bin/sh
script=$(readlink -f -- "$0")
program="\${script%/*}/${program}"

is_for_the_app() {
  while [ $# -gt 0 ]; do
    case $1 in
      --user-data-dir) [ $# -eq 1 ] || shift ;;
      ${CHROMIUM_WORDS.map((word) => `--${word}`).join(' | ')} | --[[:alnum:]_]*[-=]*) ;;
      -* | ${COMMANDS.join(' | ')}) return 1 ;;
      *) [ -e "$1" ] || return 1 ;;
    esac
    shift
  done
}

is_for_the_app "$@" || exec "$program" ${platform === 'linux' ? `${NO_SANDBOX} ${NO_SCREEN} ${ONE_PROCESS} ${NO_DATA} ` : ''}${COMMAND_LINE} "$@"

# Chromium takes a flag's value only after an equals sign.
flag=
for word; do
  shift
  if [ "$flag$word" = --user-data-dir ]; then
    flag=$word=
  else
    set -- "$@" "$flag$word"
    flag=
  fi
done
exec "$program" "$@"
`;
}

/** A batch file waits for a windowed program and hands on its status, which a prompt does not. */
export const BATCH_FILE = `@"%~dp0..\\hook-and-dice.exe" ${COMMAND_LINE} %*\r\n`;
