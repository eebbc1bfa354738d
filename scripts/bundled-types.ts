import type { Options } from 'tsup';

/** Where the build has `tsc` write the declarations of every package, as seen from a package's folder. */
const DECLARATIONS = '../../dist/types';

/**
 * tsup's `dts` option for a package's entry points. It bundles declarations that are already written, since tsup would
 * otherwise compile core's source again for each package and each folder of entry points.
 */
export function bundledTypes(name: string, entry: Readonly<Record<string, string>>): Options['dts'] {
  const declarationOf = (source: string): string => `${DECLARATIONS}/${name}/${source.replace(/\.ts$/, '.d.ts')}`;
  return {
    entry: Object.fromEntries(Object.entries(entry).map(([output, source]) => [output, declarationOf(source)])),
    compilerOptions: {
      baseUrl: DECLARATIONS,
      paths: {
        '@emptydesk/*': ['*/src/index.d.ts'],
        '@emptydesk/core/*': ['core/src/*/index.d.ts'],
        '@emptydesk/ink/*': ['ink/src/*/index.d.ts'],
      },
    },
  };
}
