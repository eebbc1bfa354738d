import type { AnyNode, ObjectExpression } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import { Failure } from '../../failure';
import type { Bundle } from './bundle';
import { ownNodes } from './own-code';
import { calleeOf, nameOf, parseCode } from './syntax';

/** esbuild wraps a module that is loaded on demand in one of these, under a key that is the module's path. */
const WRAPPER = /^__(commonJS|esm)\d*$/;
/** esbuild makes these names from that of a file or, for an `index` file, from that of its folder. */
const GENERATED = /^(require|init|import)_|_(default|exports)\d*$/;
/** What esbuild calls in place of an `import()` or a `require()` whose path is partly computed. */
const GLOB_IMPORT = /^glob(Import|Require)/;

interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** Each place where a name stands, with the node around it. */
type Uses = { readonly node: AnyNode; readonly parent: AnyNode | undefined }[];

const replacing = ({ start, end }: AnyNode, text: string): Edit => ({ start, end, text });

function wrapperKey(node: AnyNode): AnyNode | undefined {
  if (node.type !== 'CallExpression' || !WRAPPER.test(nameOf(node.callee))) return undefined;
  const [modules] = node.arguments;
  const [module] = modules?.type === 'ObjectExpression' ? modules.properties : [];
  return module?.type === 'Property' ? module.key : undefined;
}

/** Whether a value is as JSON gives it, so that dropping it changes nothing else. */
function isData(node: AnyNode | null): boolean {
  if (node?.type === 'ArrayExpression') return node.elements.every(isData);
  if (node?.type === 'ObjectExpression')
    return node.properties.every((each) => each.type === 'Property' && isData(each.value));
  return node?.type === 'UnaryExpression' ? isData(node.argument) : node?.type === 'Literal';
}

/** Drops the keys of a file's default export that are never read, if every use of it is as plain as `data.key`. */
function withoutUnreadKeys(code: string, object: ObjectExpression, reads: Uses): Edit[] {
  const keyOf = (each: AnyNode): string => (each.type === 'Property' ? nameOf(each.key) : '');
  const keys = new Set(object.properties.map(keyOf));
  const read = reads.map(({ node, parent }) =>
    parent?.type === 'MemberExpression' && parent.object === node && !parent.computed ? nameOf(parent) : undefined,
  );
  if (!isData(object) || !read.every((key) => key !== undefined && keys.has(key))) return [];
  const kept = object.properties.filter((each) => read.includes(keyOf(each)));
  return [replacing(object, `{${kept.map(({ start, end }) => code.slice(start, end)).join(',')}}`)];
}

function editsForName(code: string, uses: Uses, newName: string): Edit[] {
  // In `{ name }` it is a key too. esbuild never writes that of its own names, so this one is the author's.
  if (uses.some(({ parent }) => parent?.type === 'Property' && parent.shorthand)) return [];
  const renames = uses.map(({ node }) => replacing(node, newName));
  const declared = uses.find(({ node, parent }) => parent?.type === 'VariableDeclarator' && parent.id === node);
  const value = declared?.parent?.type === 'VariableDeclarator' ? declared.parent.init : undefined;
  const reads = uses.filter((use) => use !== declared);
  return value?.type === 'ObjectExpression' ? [...renames, ...withoutUnreadKeys(code, value, reads)] : renames;
}

/**
 * A story's bundle as the `load` function of a `PageStory`: its imports of the kit become the parameter, and its export
 * the result. What esbuild put in it about the author's files and folders is left out.
 */
export function publishedCode(code: string): string {
  const { body } = parseCode(code);
  const declared = body.flatMap((statement) => {
    if (statement.type === 'VariableDeclaration') return statement.declarations.map(({ id }) => nameOf(id));
    return statement.type === 'FunctionDeclaration' || statement.type === 'ClassDeclaration' ? statement.id.name : [];
  });
  const generated = new Map(declared.filter((name) => GENERATED.test(name)).map((name): [string, Uses] => [name, []]));
  const edits: Edit[] = [];
  const kitNames: string[] = [];
  for (const statement of body) {
    if (statement.type === 'ImportDeclaration') {
      if (!String(statement.source.value).startsWith('file:'))
        throw new Failure(`A page cannot import ${statement.source.raw}. Import a file or a package.`);
      for (const each of statement.specifiers)
        if (each.type === 'ImportSpecifier') kitNames.push(`${nameOf(each.imported)}:${each.local.name}`);
      edits.push(replacing(statement, ''));
      continue;
    }
    if (statement.type === 'ExportNamedDeclaration') {
      for (const { local } of statement.specifiers.filter(({ exported }) => nameOf(exported) === 'default')) {
        edits.push({ start: statement.start, end: local.start, text: 'return ' });
        edits.push({ start: local.end, end: statement.end, text: ';' });
        generated.get(nameOf(local))?.push({ node: local, parent: statement });
      }
      continue;
    }
    fullAncestor(statement, (node, _, ancestors) => {
      const key = wrapperKey(node);
      if (key) edits.push(replacing(key, '"module"'));
      if (node.type === 'Identifier') generated.get(node.name)?.push({ node, parent: ancestors.at(-2) });
      // The walk does not show the properties of a pattern.
      for (const each of node.type === 'ObjectPattern' ? node.properties : [])
        if (each.type === 'Property' && each.shorthand) generated.delete(nameOf(each.key));
    });
  }
  const renames = [...generated.values()].flatMap((uses, index) => editsForName(code, uses, `$module${index}`));
  let published = '';
  let copied = 0;
  for (const { start, end, text } of [...edits, ...renames].sort((a, b) => a.start - b.start)) {
    published += code.slice(copied, start) + text;
    copied = end;
  }
  return `async({${kitNames.join(',')}})=>{${published}${code.slice(copied)}}`;
}

/** Fails if an import has a computed path. esbuild bundles every file that fits one, and a page would publish them. */
export function checkImports(bundle: Bundle): void {
  const start = ownNodes(bundle).find(({ node }) => GLOB_IMPORT.test(calleeOf(node) ?? ''))?.node.loc?.start;
  if (!start) return;
  const cause = 'This import has a computed path, so the page would hold every file that fits it.';
  throw new Failure(`${bundle.origin(start.line, start.column)}: ${cause} Import each file by its name.`);
}
