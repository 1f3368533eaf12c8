import type { Command } from 'commander';

/**
 * Puts `--` before the command that `check` is to run, since PowerShell removes it on the way through npm's shim. That
 * command starts at the first word after the game that is neither one of our options nor an option's value.
 */
export function withCommandApart(args: readonly string[], check: Command): string[] {
  const takesValue = (arg: string): boolean => check.options.some(({ long, required }) => required && long === arg);
  let words = 0;
  for (let at = 1; args[0] === check.name() && at < args.length && args[at] !== '--'; at++) {
    if (takesValue(args[at])) at++;
    else if (!args[at].startsWith('-') && ++words > 1) return args.toSpliced(at, 0, '--');
  }
  return [...args];
}
