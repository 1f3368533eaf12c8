import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';

type ArgumentKind = 'number' | 'select' | 'text';

function* walk(elements: MessageFormatElement[]): Generator<[string, ArgumentKind]> {
  for (const element of elements) {
    if (element.type === TYPE.argument) yield [element.value, 'text'];
    if (element.type === TYPE.number || element.type === TYPE.plural) yield [element.value, 'number'];
    if (element.type === TYPE.select) yield [element.value, 'select'];
    if ('options' in element) for (const { value } of Object.values(element.options)) yield* walk(value);
  }
}

/** Gives each parameter that an ICU message uses in any of its branches, and how. Asking for a form counts as text. */
export function parametersOf(message: string): Map<string, ArgumentKind> {
  const used = [...walk(parse(message, { ignoreTag: true }))];
  return new Map(used.map(([name, kind]) => (name.includes('_') ? [name.split('_')[0], 'text'] : [name, kind])));
}
