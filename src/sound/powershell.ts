// Sound on Windows. PowerShell takes up to a second to start, so one is kept running, and takes orders on stdin.

import { type ChildProcess, spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Environment, Output, Silence, Utterance } from './output.ts';

const START_MS = 15_000;

/** It prints the languages of its voices, and then reads a line of JSON for each order. AppendText takes no markup. */
const SCRIPT = `
$ErrorActionPreference = 'Stop';
Add-Type -AssemblyName System.Speech;
$speaker = New-Object System.Speech.Synthesis.SpeechSynthesizer;
$speaker.SetOutputToDefaultAudioDevice();
$player = New-Object System.Media.SoundPlayer;
$voices = @{};
foreach ($voice in $speaker.GetInstalledVoices()) {
  if ($voice.Enabled) {
    $voices[$voice.VoiceInfo.Culture.TwoLetterISOLanguageName] = $voice.VoiceInfo.Name;
    $voices[$voice.VoiceInfo.Culture.Name] = $voice.VoiceInfo.Name
  }
};
[Console]::Out.WriteLine($voices.Keys -join ' ');
while ($line = [Console]::In.ReadLine()) {
  $order = ConvertFrom-Json $line;
  if ($order.play) { $player.SoundLocation = $order.play; $player.Play(); continue };
  $speaker.SpeakAsyncCancelAll();
  $prompt = New-Object System.Speech.Synthesis.PromptBuilder;
  foreach ($said in $order.say) {
    $prompt.StartVoice([string]$voices[$said.language]); $prompt.AppendText([string]$said.text); $prompt.EndVoice()
  };
  [void]$speaker.SpeakAsync($prompt)
}`.replace(/\n */g, ' ');

export class PowerShell implements Output {
  readonly #env: Environment;
  #child: ChildProcess | undefined;

  constructor(env: Environment) {
    this.#env = env;
  }

  open(): Promise<ReadonlySet<string> | Silence> {
    // By its whole path, because Windows would look in the current folder first.
    const program = join(
      this.#env.SystemRoot ?? 'C:\\Windows',
      'System32/WindowsPowerShell/v1.0/powershell.exe',
    );
    const child = spawn(program, ['-NoProfile', '-NonInteractive', '-Command', SCRIPT], {
      env: this.#env,
      stdio: ['pipe', 'pipe', 'ignore'],
      windowsHide: true,
    });
    this.#child = child;
    const timer = setTimeout(() => this.stop(), START_MS).unref();
    return new Promise<ReadonlySet<string> | Silence>((resolve) => {
      child.on('error', () => resolve('noProgram')).on('close', () => resolve('noDevice'));
      child.stdin.on('error', () => {});
      createInterface(child.stdout).once('line', (line) =>
        resolve(new Set(line.toLowerCase().match(/[\w-]+/g))),
      );
    }).finally(() => clearTimeout(timer));
  }

  play(wav: string): void {
    this.#order({ play: wav });
  }

  say(utterances: readonly Utterance[]): void {
    this.#order({ say: utterances });
  }

  stop(): void {
    this.#child?.kill('SIGKILL');
  }

  /** An order is pure ASCII, so the console's code page can't garble it. */
  #order(order: object): void {
    const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
    const stdin = this.#child?.stdin;
    if (stdin && !stdin.writableNeedDrain)
      stdin.write(`${JSON.stringify(order).replace(/[^ -~]/g, escaped)}\n`);
  }
}
