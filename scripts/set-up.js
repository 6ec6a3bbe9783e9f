// Installs and builds, each only if something has changed since it was last done.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const installedAt = statSync('node_modules/.package-lock.json', { throwIfNoEntry: false })?.mtimeMs ?? 0;
if (statSync('package-lock.json').mtimeMs > installedAt) {
  // The install script of onnxruntime-node only fetches CUDA files, which marketgraph does not use.
  execSync('npm ci --include=dev', { stdio: 'inherit', env: { ...process.env, ONNXRUNTIME_NODE_INSTALL: 'skip' } });
}
await import('./build-if-changed.js');
