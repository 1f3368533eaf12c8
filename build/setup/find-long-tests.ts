import ts from 'typescript';

const VARIABLE = 'TEST_SIZE';
const TEST_FILE = /\.(test|spec)\.ts$/;
const SUITE_CALL = /^(test\w*\.)?describe\b/;
const TEST_CALL = /^(test\w*|it)(\.(each|for|skipIf|runIf|concurrent)\b|$)/;

/** Vitest runs a test that is picked by its line even if it is skipped, so a file that may skip one is run whole. */
const CONDITIONAL = /\.(skipIf|runIf)\(/;

type Place = ts.CallExpression | ts.SourceFile;

function languageService(sources: Map<string, string>): ts.LanguageService {
  return ts.createLanguageService({
    getCompilationSettings: () => ({ noLib: true, types: [], module: ts.ModuleKind.Preserve }),
    getScriptFileNames: () => [...sources.keys()].map((file) => `/${file}`),
    getScriptVersion: () => '',
    getScriptSnapshot: (path) => ts.ScriptSnapshot.fromString(sources.get(path.slice(1)) ?? ''),
    getCurrentDirectory: () => '/',
    getDefaultLibFileName: () => '',
    fileExists: (path) => sources.has(path.slice(1)),
    readFile: (path) => sources.get(path.slice(1)),
  });
}

const descendants = (node: ts.Node): ts.Node[] => node.getChildren().flatMap((child) => [child, ...descendants(child)]);

/** Returns the statement's call, if the callee matches the pattern and one of the arguments is a function. */
function callOf(statement: ts.Node, callee: RegExp): ts.CallExpression | undefined {
  if (!ts.isExpressionStatement(statement) || !ts.isCallExpression(statement.expression)) return undefined;
  const call = statement.expression;
  return callee.test(call.expression.getText()) && call.arguments.some(ts.isFunctionLike) ? call : undefined;
}

function namesIn(name: ts.BindingName): ts.Identifier[] {
  if (ts.isIdentifier(name)) return [name];
  return [...name.elements].flatMap((element) => (ts.isBindingElement(element) ? namesIn(element.name) : []));
}

/**
 * Lists what is affected by a use of a name at `position`: the test that contains the use, or the names that it
 * helps to define. A use anywhere else, such as in a hook, affects the whole block or file. Without a position,
 * the whole node is affected.
 */
function affected(node: ts.Node, scope: Place, position?: number): (Place | ts.Identifier)[] {
  const holdsUse = (child: ts.Node): boolean => position !== undefined && child.pos <= position && position < child.end;
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return [];
  if (ts.isVariableStatement(node)) return node.declarationList.declarations.flatMap(({ name }) => namesIn(name));
  if (ts.isFunctionDeclaration(node) || ts.isClassDeclaration(node)) return [node.name ?? scope];

  const test = callOf(node, TEST_CALL);
  if (test) return [test];
  const suite = callOf(node, SUITE_CALL);
  if (suite) {
    const body = suite.arguments.find(ts.isArrowFunction)?.body;
    return body && holdsUse(body) ? affected(body, suite, position) : [suite];
  }

  let parts: readonly ts.Node[];
  if (ts.isSourceFile(node) || ts.isBlock(node)) parts = node.statements;
  else if (ts.isIterationStatement(node, false)) parts = [node.statement];
  else if (ts.isIfStatement(node) && !node.elseStatement) parts = [node.thenStatement];
  else return [scope];
  const holder = parts.find(holdsUse);
  // A use in the head of a loop or an `if` affects the whole body.
  return holder ? affected(holder, scope, position) : parts.flatMap((part) => affected(part, scope));
}

/** Vitest and Playwright both locate a test by the line on which its arguments open, so the filter names that line. */
function filterFor(place: Place): string {
  const source = place.getSourceFile();
  const file = source.fileName.slice(1);
  if (!TEST_FILE.test(file))
    throw new Error(`${file} depends on ${VARIABLE} outside any declaration, so its tests cannot be found.`);
  if (ts.isSourceFile(place)) return file;
  return `${file}:${source.getLineAndCharacterOfPosition(place.arguments.pos).line + 1}`;
}

/** Takes each file's text by its path, and returns filters for Vitest and Playwright, as `FILE` or `FILE:LINE`. */
export function findLongTests(sources: Map<string, string>): string[] {
  const service = languageService(sources);
  const files = new Map(
    service
      .getProgram()
      ?.getSourceFiles()
      .map((file) => [file.fileName, file]),
  );
  const reached = new Set<Place | ts.Identifier>();
  const follow = (file: ts.SourceFile | undefined, position: number): void => {
    for (const each of file ? affected(file, file, position) : []) reached.add(each);
  };

  for (const file of files.values())
    for (const node of file.text.includes(VARIABLE) ? descendants(file) : [])
      if ((ts.isIdentifier(node) || ts.isStringLiteral(node)) && node.text === VARIABLE) follow(file, node.pos);

  const places: Place[] = [];
  // A loop over a Set also visits the entries that are added during the loop, so indirect uses are followed too.
  for (const node of reached) {
    if (!ts.isIdentifier(node)) places.push(CONDITIONAL.test(node.getSourceFile().text) ? node.getSourceFile() : node);
    else
      for (const use of service.getReferencesAtPosition(node.getSourceFile().fileName, node.getStart()) ?? [])
        follow(files.get(use.fileName), use.textSpan.start);
  }
  const isInsideAnother = (place: Place): boolean =>
    Boolean(ts.findAncestor(place.parent, (outer) => places.includes(outer as Place)));
  return [...new Set(places)]
    .filter((place) => !isInsideAnother(place))
    .map(filterFor)
    .sort();
}
