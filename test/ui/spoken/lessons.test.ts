import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lessonQuestion } from '../../../src/ui/spoken/lesson-question.ts';
import { conversing, piped } from '../../support/app.ts';

const questionAmong = (...faces) =>
  lessonQuestion(
    'Which?',
    faces.map((face, cell) => ({ cell, face, name: face })),
  );

test('the times tables, answered with their products, are all right', async () => {
  const { stdout } = await conversing('learn times-tables --players ann', (heard) => {
    const [, one, other] = /What goes with (\d+) times (\d+)/.exec(heard) ?? [];
    if (one) return one * other;
    return heard.includes('Done for today') ? 'quit' : '';
  });
  expect(stdout.match(/Right\./g)).toHaveLength(8);
  expect(stdout).not.toContain('No.');
  expect(stdout).toMatch(/\?\nIs it \d+(, or \d+)+\?\nType the answer: /);
});

test('a choice that is typed is that choice, whatever the others are', () => {
  const face = fc.oneof(fc.nat(12).map(String), fc.constantFrom('dog', 'Dog', 'again', '1/2', '2.', '?'));
  fc.assert(
    fc.property(fc.uniqueArray(face, { minLength: 2, maxLength: 8 }), (faces) => {
      const question = questionAmong(...faces);
      expect(faces.map((typed) => question.read(typed).value.face)).toEqual(faces);
    }),
  );
});

test.each([
  [['12', '4', '9', '6'], '3', '9'],
  [['dog', 'cat'], '2', 'cat'],
  [['dog', 'cat'], ' Cat. ', 'cat'],
  [['big/large', 'small'], 'big / large', 'big/large'],
  [['1/3', '1/2'], '1 over 2', '1/2'],
  [['no', 'sí'], 'si', 'sí'],
  [['sí', 'si'], 'Si', 'si'],
  [['¿qué?', 'canción'], 'CANCION', 'canción'],
  [['canción', '¿qué?'], 'que', '¿qué?'],
  [['25%', '50%'], '50', '50%'],
  [['200', '2,000'], '2000', '2,000'],
  [['5', '0.5'], '.5', '0.5'],
  [['0.5', '0.25'], '0,50', '0.5'],
  [['1st', '2nd', '3rd'], '3', '3rd'],
  [
    ['pera', 'el ordenador (Spain), la computadora'],
    'la computadora',
    'el ordenador (Spain), la computadora',
  ],
  [['pera', 'el ordenador (Spain), la computadora'], 'el ordenador', 'el ordenador (Spain), la computadora'],
  [['bonito/a', 'hermoso, lindo'], 'Bonito', 'bonito/a'],
  [['empezar, comenzar', 'empezar'], 'empezar', 'empezar'],
  [['3rd', '1st', '2nd'], 'number 3', '2nd'],
])('among %j, typing %j chooses %s', (faces, typed, face) => {
  expect(questionAmong(...faces).read(typed).value.face).toBe(face);
});

test.each([
  [['dog', '1914'], '1 is dog.'],
  [['dog', '1'], 'Is it dog, or 1?'],
  [['56', '63'], 'Is it 56, or 63?'],
])('the choices %j are read as %s', (faces, sentence) => {
  expect(questionAmong(...faces).sentences[1]).toBe(sentence);
});

test.each([
  [['3rd', '1st', '2nd'], '3', 'Type number 3 for 2nd, or number 1 for 3rd'],
  [['él', 'èl'], 'el', 'Type number 1 for él, or number 2 for èl'],
  [['yes, please', 'no, please'], 'please', 'number 1 for yes, please, or number 2 for no, please'],
  [['dog', 'cat'], 'cow', 'Type a choice or its number from 1 to 2'],
])('among %j, %j is asked about again', (faces, typed, refusal) => {
  expect(questionAmong(...faces).read(typed).refusal).toContain(refusal);
});

test('choices with no numbers get a sentence each, if one has a comma of its own', () => {
  expect(questionAmong('hermoso, lindo', '1', 'pera').sentences.slice(1)).toEqual([
    'One choice is hermoso, lindo.',
    'Another is 1.',
    'Another is pera.',
  ]);
});

test('a picture and its word are told apart, and neither question gives the other away', async () => {
  const { stdout } = await piped('learn first-words --players ann', ['', '1', 'quit']);
  expect(stdout).toContain('Picture of a dog goes with The word dog.');
  expect(stdout).toMatch(/What goes with Picture of .*\n1 is The word spelled \w \w/);
});

test('again repeats the new pairs or the question, and help tells of the lesson', async () => {
  const { stdout } = await piped('learn capitals --players ann', ['again', '', 'again', 'help', 'quit']);
  const questions = stdout.match(/\d to go\. What goes with .*/g);
  expect(stdout.match(/You have 8 new pairs/g)).toHaveLength(2);
  expect(questions).toEqual([questions[0], questions[0]]);
  expect(stdout).toContain('help\nIn a lesson you hear one side');
});
