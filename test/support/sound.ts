// Stand-ins for the systems' sound programs. Each notes what it was run with, and the whole line that came on its stdin.

import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { freshHome } from './home.ts';

export const POWERSHELL = 'System32/WindowsPowerShell/v1.0/powershell.exe';

const LISTINGS = {
  'espeak-ng': [
    'Pty Language Age/Gender VoiceName File Other Languages',
    ' 2  en-gb  --/M  English_(Great_Britain) gmw/en  (en 2)',
    ' 5  es     --/M  Spanish_(Spain)         roa/es',
    ' 5  cmn    --/M  Chinese_(Mandarin)      sit/cmn (zh-cmn 5)(zh 5)',
  ],
  say: [
    'Bad News   en_US    # Hello',
    'Samantha   en_US    # Hello',
    'Zarvox     en_US    # Hello',
    'Eddy (Spanish (Spain)) es_ES    # Hola',
  ],
};

/** `programs` says how each one ends, as a line of shell, such as `exit 1`. */
export function standIns(programs) {
  const home = freshHome();
  const log = join(home.path, 'log');
  for (const [name, ending] of Object.entries(programs)) {
    const script =
      name === POWERSHELL
        ? `echo "$$ powershell $1 $2 $3" >> ${log}; ${ending}; echo "en es"; while read -r line; do printf '%s %s\\n' $$ "$line" >> ${log}; done`
        : `case "$*" in --voices|"-v ?") printf '${LISTINGS[name]?.join('\\n')}\\n'; exit;; esac
           IFS= read -r text || text=; printf '%s %s\\n' $$ "${name} $*\${text:+ < $text}" >> ${log}; ${ending}`;
    chmodSync(home.write(name, `#!/bin/sh\n${script}\n`), 0o755);
  }
  const lines = () => (existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n') : []);
  const isAlive = (pid) => {
    try {
      return process.kill(pid, 0);
    } catch {
      return false;
    }
  };
  return {
    env: { PATH: home.path, SystemRoot: home.path },
    /** With each file of an effect cut down to its name. */
    heard: () =>
      lines().map((line) =>
        line.replace(/^\d+ /, '').replace(/\/[^\s"]*\.wav/, (path) => basename(path, '.wav')),
      ),
    running: () => [...new Set(lines().map((line) => Number.parseInt(line, 10)))].filter(isAlive).length,
  };
}

/** Plays on and on, but lets the silent file through. */
export const HANGS = 'case "$*" in *silence*) ;; *) exec /bin/sleep 20;; esac';
