// Bundles the web pages into dist/pages/, with every library that they use.
import { build } from 'esbuild';
import { rmSync } from 'node:fs';

rmSync('dist/pages', { recursive: true, force: true });
await build({
  entryPoints: {
    index: 'src/explorer/index.html',
    main: 'src/explorer/main.tsx',
    'graphiql/index': 'src/explorer/graphiql/index.html',
    'graphiql/main': 'src/explorer/graphiql/main.tsx',
    'graphiql/editor.worker': 'monaco-editor/editor/editor.worker.js',
    'graphiql/json.worker': 'monaco-editor/languages/features/json/json.worker.js',
    'graphiql/graphql.worker': 'monaco-graphql/esm/graphql.worker.js',
  },
  outdir: 'dist/pages',
  bundle: true,
  minify: true,
  format: 'esm',
  loader: { '.html': 'copy', '.ttf': 'dataurl' },
  logLevel: 'error',
});
