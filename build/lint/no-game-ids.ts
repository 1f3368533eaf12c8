// This ESLint rule keeps shared code from naming a game. Its options are the ids to forbid.
import type { Rule } from 'eslint';

type Visitor = Record<string, (node: never) => void>;
type InNode<Fields> = Rule.Node & Fields;

interface VueServices {
  defineTemplateBodyVisitor?(template: Visitor, script: Visitor): Rule.RuleListener;
}

/** Lists the words that could be ids: all of them in a key or a path, but only the quoted ones in prose or SQL. */
function namesIn(text: string): string[] {
  const code = /\S\s+\S/.test(text) ? (text.match(/(['"`])[^\s'"`]+\1/g) ?? []).join() : text;
  return code.replaceAll('hook-and-dice', '').split(/[^\p{L}\d]+/u);
}

export const noGameIds: Rule.RuleModule = {
  meta: {
    type: 'problem',
    schema: { type: 'array', items: { type: 'string' } },
    messages: { named: 'Only its own folders and the registries may name "{{id}}". Ask its definition or its GameUi.' },
  },

  create(context) {
    function check(node: Rule.Node, names: string[]): void {
      const id = names.find((name) => context.options.includes(name));
      if (id) context.report({ node, messageId: 'named', data: { id } });
    }

    const visitor = {
      'Identifier, PrivateIdentifier, VIdentifier': (node: InNode<{ name: string }>) => check(node, [node.name]),
      'Literal, VLiteral': (node: InNode<{ value: unknown }>) => check(node, namesIn(String(node.value))),
      TemplateElement: (node: InNode<{ value: { raw: string } }>) => check(node, namesIn(node.value.raw)),
    };
    const vue: VueServices = context.sourceCode.parserServices;
    return vue.defineTemplateBodyVisitor?.(visitor, visitor) ?? (visitor as Rule.RuleListener);
  },
};
