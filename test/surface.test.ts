import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { start, stories, view } from '@emptydesk/core';
import { createPlayer } from '@emptydesk/core/player';
import { explore } from '@emptydesk/core/testing';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { run } from '../packages/cli/test/command';

const packages = fileURLToPath(new URL('../packages', import.meta.url));
const read = (...path) => readFileSync(join(packages, ...path), 'utf8');
const sorted = (lines) => [...new Set(lines)].sort();

function parse(name, file) {
  return ts.createSourceFile(file, read(name, file), ts.ScriptTarget.Latest);
}

/** Each entry point's names, then every declaration that they can reach, without comments. */
function typesOf(name) {
  const entries = Object.entries(JSON.parse(read(name, 'package.json')).exports).filter(([, { import: esm }]) => esm);
  const names = entries.map(([entry, { import: esm }]) => {
    const exported = parse(name, esm.types).statements.filter(ts.isExportDeclaration);
    return `${name}${entry.slice(1)} exports ${sorted(exported.flatMap(({ exportClause }) => exportClause?.elements.map((each) => each.name.text) ?? [])).join(' ')}`;
  });
  const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });
  const declarations = readdirSync(join(packages, name, 'dist'))
    .filter((file) => file.endsWith('.d.ts'))
    .map((file) => parse(name, `dist/${file}`))
    .flatMap((file) =>
      file.statements
        .filter((each) => !ts.isImportDeclaration(each) && !ts.isExportDeclaration(each))
        .map((each) => printer.printNode(ts.EmitHint.Unspecified, each, file)),
    );
  return [...names, ...sorted(declarations)];
}

function idsOf({ id: story, endings }) {
  const { stats, journal } = view(start({ seed: 1, story })[0]);
  const ids = new Set([
    ...endings.map(({ id }) => `ending ${id}`),
    ...stats.map(({ id }) => `stat ${id}`),
    ...journal.map(({ id }) => `journal ${id}`),
  ]);
  const onTurn = ({ prompt, output }) => {
    ids.add(`prompt ${prompt.id} ${prompt.kind}`);
    for (const { key, id } of prompt.options ?? []) ids.add(`option ${prompt.id} ${key} ${id}`);
    for (const { type, id } of output) if (type === 'journal') ids.add(`journal ${id}`);
  };
  explore({ story, onTurn });
  return sorted(ids).map((line) => `${story} ${line}`);
}

function flags() {
  const usage = (args) =>
    [
      ...run([...args, '--help'])
        .stdout.split('Examples:')[0]
        .matchAll(/^ {2}(\S.*?)(?: {2}|$)/gm),
    ].map(([, term]) => term);
  const top = usage([]);
  const commands = top.map((term) => term.split(' ')[0]).filter((word) => /^(?!help)\w/.test(word));
  const opposites = ['--no-fast', '--no-plain', '--timers', '--color'].filter((flag) => run([flag]).status === 0);
  const { step, start: begin } = createPlayer();
  const help = step(begin({ seed: 1 })[0], { type: 'input', text: '/help' })[1];
  return [
    ...[...top, ...opposites].map((term) => `emptydesk ${term}`),
    ...commands.flatMap((command) => usage([command]).map((term) => `emptydesk ${command} ${term}`)),
    ...help.flatMap(({ text }) => text.match(/^\/\w+/) ?? []),
  ];
}

test('the public surface is as it was released', async () => {
  const reasons = read('core/src/engine/refusal.ts')
    .match(/(?<=\| ')[\w-]+/g)
    .map((reason) => `reason ${reason}`);
  const properties = sorted(read('web/dist/index.html').match(/--emptydesk-[a-z]+/g));
  const surface = [
    ...typesOf('core'),
    ...typesOf('web'),
    ...reasons,
    ...stories.flatMap(idsOf),
    ...flags(),
    ...properties,
  ];
  await expect(`${surface.join('\n')}\n`).toMatchFileSnapshot('surface.txt');
});
