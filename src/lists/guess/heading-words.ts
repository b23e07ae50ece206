// The words that head a column, and the names of languages.
import { LANGUAGE_NAMES } from './language-names.ts';

/** Each string is one meaning, in several languages. */
// biome-ignore format: one meaning to a line
const EVERYDAY = [
  'front recto vorderseite frente anverso przód 正面 表',
  'back verso rückseite reverso dorso tył 背面 裏',
  'word mot wort palabra parola palavra woord słowo słówko slovo ord sana szó kelime слово 单词 單詞 單字 词语 単語 단어 كلمة الكلمة từ kata',
  'question frage pregunta domanda pergunta vraag pytanie otázka fråga soru вопрос питання 问题 問題 質問 질문 سؤال q',
  'answer réponse antwort respuesta risposta resposta antwoord odpowiedź odpověď svar cevap ответ відповідь 答案 答え 답 جواب a',
  'name nom nombre nome', 'country pays land país', 'capital capitale hauptstadt', 'state', 'city', 'number no nr num', 'letter', 'symbol', 'element',
  'example sample beispiel ejemplo exemple пример 例句 例文', 'sentence', 'note', 'level', 'type', 'lesson', 'unit', 'key', 'value', 'text', 'reading 読み', 'picture image', 'sound',
];
// biome-ignore format: one meaning to a line
const TECHNICAL = [
  'term terme begriff término termine termo термин vocab vocabulary vokabel expression phrase headword lemma entry item concept prompt original source foreign',
  'definition définition definición definizione definição определение def description explanation gloss target native response solution',
  'translation traduction übersetzung traducción traduzione tradução vertaling tłumaczenie překlad översättning çeviri перевод переклад 翻译 翻譯 訳 번역 ترجمة',
  'meaning sens signification bedeutung significado significato betekenis znaczenie anlam значение 意思 字義 释义 釋義 意味 뜻 의미 معنى المعنى nghĩa arti',
  'pronunciation transcription transliteration romanization romaji pinyin ipa phonetic furigana транскрипция 音标 拼音 발음',
  'kanji hanzi kana hiragana katakana hangul character simplified traditional 漢字 汉字',
  'id index tags tag pos category infinitive singular plural synonym antonym abbreviation acronym',
];

const LANGUAGE_CODES = /^(en|eng|es|fr|de|it|pt|ru|pl|nl|sv|tr|ar|ja|jp|zh|cn|ko|kr|uk|ua)$/;

/** Scripts and abbreviations that stand for a language. */
const OTHER_NAMES = new Map(
  Object.entries({
    en: 'eng',
    ja: 'jp kanji kana hiragana katakana',
    zh: 'cn hanzi',
    ko: 'kr hangul',
    uk: 'ua',
  }).flatMap(([code, names]) => names.split(' ').map((name) => [name, code] as const)),
);

/** The regions that have voices of their own, with the words that a heading names them by. */
const REGIONS = Object.entries({
  US: 'us usa american',
  GB: 'uk gb british',
  AU: 'australia australian',
  CA: 'canada canadian québec quebec',
  MX: 'mx mexico méxico mexican',
  419: 'latam latinoamérica',
  ES: 'spain españa',
  BR: 'br brazil brasil brazilian',
  PT: 'portugal',
  BE: 'belgium belgique belgië',
  CH: 'switzerland swiss suisse schweiz',
  TW: 'tw taiwan',
});

const wordsOf = (text: string): string[] => text.split(/[\s_()/:.-]+/).filter(Boolean);

interface HeadingWord {
  /** Two labels of one meaning are more likely a pair than a header. */
  readonly meaning: string;
  /** Whether it is also a word that a learner's list would hold. */
  readonly isEveryday: boolean;
}

const labels = new Map<string, HeadingWord>();
for (const meaning of [...EVERYDAY, ...TECHNICAL]) {
  const isEveryday = EVERYDAY.includes(meaning);
  for (const word of meaning.split(' '))
    labels.set(word, { meaning: isEveryday ? meaning : word, isEveryday });
}

/** A label may be several words, as in `English meaning`, `word_en` or `Side 1`. */
export function headingWordOf(cell: string): HeadingWord | undefined {
  const text = cell.toLowerCase();
  const words = wordsOf(text);
  if (/^(side|col|column|field) ?_?[\dab]$/.test(text)) return { meaning: text, isEveryday: false };
  const regional = regionalLanguageIn(cell);
  if (regional) return { meaning: regional, isEveryday: false };
  if (words.length === 1) return headingWordFor(words[0] ?? '');
  const found = words.length <= 3 ? words.map(headingWordFor) : [];
  const isLabel =
    found.some(Boolean) && found.every((label, index) => label || /^[1-4]$/.test(words[index] ?? ''));
  return isLabel
    ? { meaning: text, isEveryday: found.every((label) => label?.isEveryday ?? true) }
    : undefined;
}

function headingWordFor(word: string): HeadingWord | undefined {
  const known = labels.get(word) ?? labels.get(word.replace(/s$/, ''));
  if (known) return known;
  if (LANGUAGE_CODES.test(word)) return { meaning: word, isEveryday: true };
  const meaning = languageCalled(word);
  return meaning ? { meaning, isEveryday: false } : undefined;
}

function languageCalled(name: string): string | undefined {
  const at = LANGUAGE_NAMES.indexOf(`\n${name}\t`);
  return at < 0 ? undefined : /\t(\w+)/.exec(LANGUAGE_NAMES.slice(at, at + 100))?.[1];
}

/** The tag of the one language that a heading names, as `Español`, `word_en` and `English (US)` do. */
export function languageIn(heading = ''): string | undefined {
  return regionalLanguageIn(heading) ?? languageAmong(wordsOf(heading.toLowerCase()));
}

function languageAmong(words: readonly string[]): string | undefined {
  const codes = words.flatMap((word) => {
    if (OTHER_NAMES.has(word) || LANGUAGE_CODES.test(word)) return OTHER_NAMES.get(word) ?? word;
    return (labels.has(word) ? undefined : languageCalled(word)) ?? [];
  });
  return new Set(codes).size === 1 ? codes[0] : undefined;
}

/** For a heading that is only a language and its region, such as `pt-BR` or `Spanish (Mexico)`. */
function regionalLanguageIn(heading: string): string | undefined {
  const [, code, written] = /^([a-z]{2,3})[-_]([A-Z]{2}|419)$/.exec(heading) ?? [];
  if (code && LANGUAGE_NAMES.includes(`\t${code}\n`)) return `${code}-${written}`;

  const words = wordsOf(heading.toLowerCase().replace(/latin american?/, 'latam'));
  for (const [region, names] of words.length === 2 ? REGIONS : []) {
    const others = words.filter((word) => !names.split(' ').includes(word));
    const language = others.length === 1 ? languageAmong(others) : undefined;
    if (language) return `${language}-${region}`;
  }
  return undefined;
}
