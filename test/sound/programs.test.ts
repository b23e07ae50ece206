import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { range } from '../../src/core/grid.ts';
import { LINUX, MACOS } from '../../src/sound/programs.ts';
import { Speaker } from '../../src/sound/speaker.ts';
import { HANGS, POWERSHELL, standIns } from '../support/sound.ts';

const WORDS = [
  { text: '-v $(dog) [[rate 900]]\x01', language: 'en' },
  { text: 'kutya', language: 'hu' },
  { text: 'niño', language: 'es' },
];

function open(platform, programs, env = {}) {
  const system = standIns(programs);
  const speaker = new Speaker(platform, { ...system.env, ...env });
  onTestFinished(() => speaker.close());
  return { ...system, speaker };
}

describe.skipIf(process.platform === 'win32')('with stand-ins', () => {
  test.each([
    [
      'linux',
      { 'pw-play': 'exit 1', aplay: '', 'espeak-ng': '' },
      [
        'pw-play silence',
        'aplay -q -N silence',
        'aplay -q -N flip',
        'espeak-ng -v en -b 1 < -v $(dog)   rate 900   ',
        'espeak-ng -v es -b 1 < niño',
      ],
    ],
    [
      'darwin',
      { afplay: '', say: '' },
      [
        'afplay silence',
        'afplay flip',
        'say -v Samantha -f - < -v $(dog)   rate 900   ',
        'say -v Eddy (Spanish (Spain)) -f - < niño',
      ],
    ],
    [
      'win32',
      { [POWERSHELL]: ':' },
      [
        'powershell -NoProfile -NonInteractive -Command',
        '{"play":"flip"}',
        '{"say":[{"language":"en","text":"-v $(dog)   rate 900   "},{"language":"es","text":"ni\\u00f1o"}]}',
      ],
    ],
  ])(
    'on %s, text goes to stdin without its markup, and only to a voice of its language',
    async (platform, programs, lines) => {
      const { speaker, heard } = open(platform, programs);
      await speaker.ready;
      speaker.play('flip');
      await expect.poll(() => heard().at(-1)).toContain('flip');
      speaker.say(WORDS);
      await expect.poll(heard).toEqual(lines);
    },
  );

  test.each([
    ['noProgram', 'linux', {}],
    ['noProgram', 'darwin', {}],
    ['noProgram', 'win32', {}],
    ['noDevice', 'linux', { paplay: 'exit 1', 'espeak-ng': '' }],
    ['noDevice', 'darwin', { afplay: 'exit 1' }],
    ['noDevice', 'win32', { [POWERSHELL]: 'exit 1' }],
    ['remote', 'linux', { paplay: '' }, { SSH_CONNECTION: '1 2 3 4' }],
  ])('%s on %s leaves the game silent', async (why, platform, programs, env) => {
    const { speaker, heard } = open(platform, programs, env);
    expect(await speaker.ready).toBe(why);
    const before = heard();
    speaker.play('flip');
    speaker.say(WORDS);
    expect(heard()).toEqual(before);
  });

  test.each([
    ['linux', 'pw-play'],
    ['darwin', 'afplay'],
    ['win32', POWERSHELL],
  ])('on %s, a program that hangs at the start is ended', async (platform, program) => {
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    onTestFinished(() => vi.useRealTimers());
    const { speaker, running } = open(platform, { [program]: 'exec /bin/sleep 20' });
    vi.advanceTimersByTime(15_000);
    expect(await speaker.ready).toBe('noDevice');
    expect(running()).toBe(0);
  });

  test('new sounds cut off the old ones, and closing ends them all', async () => {
    const { speaker, heard, running } = open('linux', { paplay: HANGS, 'espeak-ng': HANGS });
    expect(await speaker.ready).toEqual(new Set(['en', 'en-gb', 'es', 'cmn', 'zh', 'zh-cmn']));
    for (const number of range(10)) {
      speaker.play(number < 9 ? 'flip' : 'match');
      speaker.say([{ text: `word ${number}`, language: 'en' }, ...WORDS]);
    }
    await expect
      .poll(() => [/match/.test(heard()), /word 9/.test(heard()), running()])
      .toEqual([true, true, 2]);
    speaker.close();
    await expect.poll(running).toBe(0);
    expect(heard().join()).not.toContain('dog');
  });
});

test('a recent Mac gets its usual voices, and no joke or robot where there is another', () => {
  const listing = [
    'Amélie              fr_CA    # Bonjour',
    'Nora                nb_NO    # Hei',
    'Samantha (English (US)) en_US    # Hello',
    'Shelley (French (France)) fr_FR    # Bonjour',
    'Tessa               en_ZA    # Hello',
    'Zarvox              en_US    # Hello',
  ];
  expect(Object.fromEntries(MACOS.voicesIn(listing.join('\n')))).toEqual({
    en: 'Samantha (English (US))',
    'en-us': 'Samantha (English (US))',
    'en-za': 'Tessa',
    fr: 'Amélie',
    'fr-ca': 'Amélie',
    nb: 'Nora',
    'nb-no': 'Nora',
  });
});

test('espeak-ng has voices for some regions, and says Mandarin with its voice for pinyin', () => {
  const listing = [
    ' 5  cmn-latn-pinyin --/M Chinese sit/cmn-Latn-pinyin (zh-cmn 5)(zh 5)',
    ' 5  es-419 --/M Spanish_(Latin_America) roa/es-419 (es-mx 6)(es 6)',
    ' 5  yue --/M Chinese_(Cantonese) sit/yue (zh-yue 5)(zh 8)',
  ];
  const voices = Object.fromEntries(LINUX.voicesIn(listing.join('\n')));
  expect(voices).toMatchObject({ zh: 'cmn-latn-pinyin', es: 'es', 'es-mx': 'es-mx', 'es-419': 'es-419' });
});
