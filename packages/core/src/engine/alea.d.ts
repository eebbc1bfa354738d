// seedrandom's main entry calls Math.random on import, so core takes this one generator, which has no types.
declare module 'seedrandom/lib/alea.js' {
  export default function alea(seed: string): () => number;
}
