// The marks: the whole class's for the host, and their own for a player.

/** @import { Mark, PlayerMarks, PlayerState, QuestionMarks, Summary, WrongAnswer } from '../api/types.js' */
/** @import { Session } from '../game/session.js' */
import { attempt, button, row, settle } from '../ui/controls.js';
import { confirm, openDialog } from '../ui/dialog.js';
import { download, fill, html, set, setText } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { formatNumber, t } from '../ui/messages.js';
import { nameOf, percent, plain } from '../ui/words.js';
import { answerKey, paragraph, solution } from './text.js';

const REFRESH_MS = 2000;

/** @param {Session} session */
export const openMarks = (session) =>
  session.isHost ? openClassMarks(session) : openOwnMarks(session);

/** @param {Session} session */
async function openClassMarks(session) {
  /** @returns {Promise<Summary>} */
  const summarize = () => session.write('SummarizeMarks', {}, session.pass.host);
  const pane = html('div', { class: 'stack' });
  const byPupil = button(t('quiz-by-pupil'), () => show(byPupil));
  const byQuestion = button(t('quiz-by-question'), () => show(byQuestion));
  let [chosen, sequence] = [byPupil, 0];

  /** @param {HTMLButtonElement} tab */
  async function show(tab) {
    [chosen, sequence] = [tab, session.state.sequence];
    const { players = [], questions = [] } = await summarize();
    if (tab !== chosen) return;
    for (const each of [byPupil, byQuestion]) set(each, { 'aria-pressed': `${each === tab}` });
    if (tab === byPupil && players.length) fill(pane, pupilTable(players));
    else if (questions.length) fill(pane, questionList(session, questions));
    else fill(pane, html('p', {}, t('quiz-no-marks')));
    settle(pane);
  }

  await show(byPupil);
  const dialog = openDialog(
    t('quiz-marks'),
    downloads(session),
    row(byPupil, byQuestion),
    pane,
    session.state.result && deleteButton(session),
  );
  dialog.classList.add('marks');
  // The questions stay as they were when they were asked for, since they have buttons to aim at.
  const refresh = () => chosen === byPupil && sequence !== session.state.sequence && show(byPupil);
  const timer = setInterval(() => attempt(pane, refresh), REFRESH_MS);
  dialog.addEventListener('close', () => clearInterval(timer));
}

/** @param {PlayerMarks[]} players */
function pupilTable(players) {
  const headings = [t('quiz-pupil'), t('quiz-passed'), t('quiz-answered'), t('quiz-score')];
  const line = (/** @type {PlayerMarks} */ { answered = 0, passed = 0, left, ...player }) =>
    html(
      'tr',
      {},
      html(
        'th',
        { scope: 'row' },
        html('bdi', {}, nameOf(player)),
        left && html('span', { class: 'tag' }, t('quiz-left')),
      ),
      html('td', {}, formatNumber(passed)),
      html('td', {}, formatNumber(answered)),
      html('td', {}, answered ? percent(passed / answered) : '–'),
    );
  return html(
    'table',
    {},
    html('thead', {}, html('tr', {}, ...headings.map((it) => html('th', { scope: 'col' }, it)))),
    html('tbody', {}, ...players.map(line)),
  );
}

/**
 * @param {Session} session
 * @param {QuestionMarks[]} questions
 */
function questionList(session, questions) {
  /** @param {QuestionMarks} marks */
  function item({ question, answered, passed = 0, wrongAnswers = [] }) {
    const score = html('strong');
    /** @param {number} change */
    function rescore(change) {
      passed += change;
      setText(score, t('quiz-right-of', { passed, answered }));
    }
    rescore(0);
    const isTyped = !question.choices;
    const mistakes = wrongAnswers.map((wrong) =>
      html(
        'li',
        {},
        html('span', {}, t('quiz-said', { count: wrong.count, answer: plain(wrong.answer) })),
        isTyped && acceptButton(session, wrong, rescore),
      ),
    );
    return html(
      'li',
      {},
      html('div', { class: 'heading' }, paragraph(question.text), score),
      answerKey({ ...question, choices: [] }),
      html('ul', { class: 'mistakes' }, ...mistakes),
    );
  }
  return html('ol', { class: 'questions' }, ...questions.map(item));
}

/**
 * @param {Session} session
 * @param {WrongAnswer} wrong
 * @param {(change: number) => void} rescore
 */
function acceptButton(session, { answer, rollNumber, count, accepted = false }, rescore) {
  const element = button(t('quiz-accept'), toggle, {
    icon: 'check',
    class: 'small',
    'aria-label': t('quiz-accept-answer', { answer: plain(answer) }),
    'aria-pressed': `${accepted}`,
  });
  async function toggle() {
    await session.write('AcceptAnswer', { rollNumber, withdraw: accepted }, session.pass.host);
    accepted = !accepted;
    settle(set(element, { 'aria-pressed': `${accepted}` }));
    rescore(accepted ? count : -count);
  }
  return element;
}

/** @param {Session} session */
function downloads(session) {
  const date = session.state.createTime.slice(0, 10);
  /** @type {(label: string, table: string, name: string) => HTMLElement} */
  const offer = (label, table, name) => {
    async function save() {
      const { csv } = await session.write('ExportMarks', { table }, session.pass.host);
      download(`${plain(name)} ${date}.csv`, csv);
    }
    return button(label, save, { icon: 'download', class: 'small' });
  };
  return html(
    'fieldset',
    {},
    html('legend', {}, t('quiz-download')),
    row(
      offer(t('quiz-download-pupils'), 'MARKS_TABLE_PLAYERS', t('quiz-file-pupils')),
      offer(t('quiz-download-questions'), 'MARKS_TABLE_QUESTIONS', t('quiz-file-questions')),
      offer(t('quiz-download-answers'), 'MARKS_TABLE_ANSWERS', t('quiz-file-answers')),
    ),
  );
}

/** @param {Session} session */
function deleteButton(session) {
  async function remove() {
    await session.writeAsOwner('DeleteGame');
    location.replace('#');
  }
  const ask = () =>
    confirm(t('quiz-delete-game-ask'), t('quiz-delete-game-cost'), t('maker-delete'), remove);
  return button(t('quiz-delete-game'), ask, { class: 'small' });
}

/** @param {Session} session */
async function openOwnMarks(session) {
  /** @param {PlayerState} state */
  async function report({ player }) {
    const marks = await marksOf(session, player.playerId);
    const passed = marks.filter((mark) => mark.passed).length;
    const score = t('quiz-own-score', { name: nameOf(player), passed, answered: marks.length });
    return [
      html('strong', {}, marks.length ? score : t('quiz-no-marks')),
      html('ol', { class: 'questions' }, ...marks.map(ownMark)),
    ];
  }
  const reports = await Promise.all(session.mine.map(report));
  openDialog(t('quiz-marks'), ...reports.flat()).classList.add('marks');
}

/**
 * @param {Session} session
 * @param {string} playerId
 */
async function marksOf(session, playerId) {
  /** @type {Mark[]} */
  const marks = [];
  const request = { pageSize: 1000, pageToken: '' };
  do {
    const page = await session.write('GetMarks', request, session.tokenFor(playerId));
    marks.push(...(page.marks ?? []));
    request.pageToken = page.nextPageToken;
  } while (request.pageToken);
  return marks;
}

/** @param {Mark} mark */
const ownMark = ({ question, answer, passed }) =>
  html(
    'li',
    { class: passed && 'passed' },
    html(
      'div',
      { class: 'heading' },
      paragraph(question.text),
      html(
        'strong',
        { class: 'mark' },
        icon(passed ? 'check' : 'close'),
        passed ? t('quiz-right') : t('quiz-wrong'),
      ),
    ),
    answer && html('p', { class: 'faint' }, t('quiz-you-said', { answer: plain(answer) })),
    !passed && question.answers && html('p', {}, solution(question)),
    !passed && paragraph(question.explanation, 'faint'),
  );
