// The messages of proto/snakeladder/v1 that the page reads, in protobuf's JSON form. A field that
// has its default value (0, false, empty) is left out, so nearly all are optional.
//
// A test in src/proto checks the fields here against the contract. A type is named as its message
// is, unless that name follows it in backticks.

/**
 * @typedef {{ fromSquare: number, toSquare?: number, untilTurn?: number }} Jump
 * @typedef {{ square: number, kind: string }} Special
 * @typedef {{ square: number, text?: string, challenge?: boolean }} Note
 *
 * @typedef {object} Board
 * @property {string} [preset]
 * @property {number} squares
 * @property {number} [columns]
 * @property {Jump[]} [jumps]
 * @property {Special[]} [specials]
 * @property {Note[]} [notes]
 *
 * @typedef {object} Rules
 * @property {string} [finish]
 * @property {number} [startSquare]
 * @property {number[]} [entryRolls]
 * @property {string} [rollAgain]
 * @property {number} [forfeitAfter]
 * @property {boolean} [chainJumps]
 * @property {boolean} [capture]
 * @property {boolean} [playForPlaces]
 * @property {boolean} [allowUndo]
 * @property {boolean} [earnedRolls]
 * @property {boolean} [freePlay]
 * @property {string} [challenges]
 *
 * @typedef {object} Dice
 * @property {number} count
 * @property {number} sides
 * @property {number[]} [weights]
 *
 * @typedef {object} Clock
 * @property {string} [turnTimeout]
 * @property {string} [onTurnTimeout]
 * @property {string} [botDelay]
 * @property {string} [endTime]
 * @property {string} [duration]
 * @property {string} [pauseAfterFailure]
 *
 * @typedef {object} Settings `GameSettings`
 * @property {Board} board
 * @property {Rules} rules
 * @property {Dice} dice
 * @property {number} seats
 * @property {Clock} [clock]
 * @property {boolean} [manualStart]
 * @property {string} [language]
 * @property {boolean} [randomOrder]
 * @property {string} [names]
 */

/**
 * @typedef {object} Player
 * @property {string} playerId
 * @property {string} [displayName]
 * @property {boolean} [bot]
 * @property {string} [entropy]
 * @property {number} [piece]
 *
 * @typedef {object} PlayerState
 * @property {Player} player
 * @property {number} [square]
 * @property {number} [place]
 * @property {boolean} [left]
 * @property {boolean} [shield]
 * @property {boolean} [missesTurn]
 * @property {number} [rollsInHand]
 * @property {boolean} [challenged]
 * @property {number} [rankingSquare]
 * @property {boolean} [rollsAgain]
 * @property {boolean} [outOfRolls]
 * @property {number} [latestRollNumber]
 * @property {number} [piece]
 * @property {string} [pauseEndTime]
 *
 * @typedef {object} Result `GameResult`
 * @property {string} reason
 * @property {string} [winnerId]
 * @property {string[]} [ranking]
 * @property {string} [diceSecret]
 * @property {boolean} [tied]
 *
 * @typedef {object} Game
 * @property {string} uid
 * @property {string} state
 * @property {Settings} settings
 * @property {PlayerState[]} [players]
 * @property {string} [currentPlayerId]
 * @property {number} sequence
 * @property {string} createTime
 * @property {string} [deadline]
 * @property {string} [diceCommitment]
 * @property {Result} [result]
 * @property {boolean} [imported]
 * @property {string} [endTime]
 * @property {number} [questionCount]
 */

/**
 * @typedef {{ kind: string, playerId: string, fromSquare?: number, toSquare?: number }} Step
 *
 * @typedef {{ settings: Settings, diceCommitment?: string }} GameCreated
 * @typedef {{ player: Player }} PlayerJoined
 * @typedef {{ playerId: string, steps?: Step[] }} PlayerLeft
 * @typedef {{ turnOrder?: string[], entropy?: string, mix?: string }} GameStarted
 * @typedef {{ playerId: string, steps?: Step[], passed?: boolean, toSquare?: number }} ChallengeResolved
 * @typedef {{ playerId: string, steps?: Step[] }} TurnSkipped
 * @typedef {{ nextPlayerId?: string, rollNumber: number }} RollUndone
 * @typedef {{ playerId: string }} RollsGranted
 * @typedef {{ result: Result }} GameFinished
 * @typedef {DiceRolled | ChallengeResolved | TurnSkipped | PlayerLeft} Turn An event with steps.
 *
 * @typedef {object} DiceRolled
 * @property {string} playerId
 * @property {number} rollNumber
 * @property {number[]} faces
 * @property {number} [fromSquare]
 * @property {number} [toSquare]
 * @property {Step[]} [steps]
 *
 * @typedef {object} GameEvent `Event`
 * @property {number} sequence
 * @property {GameCreated} [gameCreated]
 * @property {PlayerJoined} [playerJoined]
 * @property {PlayerLeft} [playerLeft]
 * @property {GameStarted} [gameStarted]
 * @property {DiceRolled} [diceRolled]
 * @property {ChallengeResolved} [challengeResolved]
 * @property {TurnSkipped} [turnSkipped]
 * @property {RollUndone} [rollUndone]
 * @property {RollsGranted} [rollsGranted]
 * @property {GameFinished} [gameFinished]
 *
 * @typedef {object} GameUpdate
 * @property {string} state
 * @property {Record<string, PlayerState>} [players]
 * @property {number} [removedSeat]
 * @property {number} [currentSeat]
 * @property {string} [deadline]
 * @property {boolean} [tied]
 * @property {string} [endTime]
 *
 * @typedef {{ event: GameEvent, text: string, update?: GameUpdate }} Entry `StreamEventsResponse`
 * @typedef {{ events: GameEvent[] }} GameRecord
 *
 * @typedef {object} Analysis `AnalyzeBoardResponse`
 * @property {number} expectedTurns
 * @property {number} [expectedGameTurns]
 * @property {number} fewestRolls
 */

/**
 * @typedef {{ questions: Question[], keepChoiceOrder?: boolean }} Deck
 *
 * @typedef {object} Question
 * @property {string} text
 * @property {string[]} [choices]
 * @property {string[]} [answers]
 * @property {number} [tolerance]
 * @property {string} [explanation]
 * @property {number} [square]
 *
 * @typedef {object} AskedQuestion
 * @property {number} rollNumber
 * @property {string} [text]
 * @property {string[]} [choices]
 * @property {boolean} [judgedByHost]
 *
 * @typedef {object} Verdict `AnswerQuestionResponse`
 * @property {ChallengeResolved} resolved
 * @property {number} sequence
 * @property {string[]} [answers]
 * @property {string} [explanation]
 *
 * @typedef {object} Mark
 * @property {string} playerId
 * @property {number} rollNumber
 * @property {Question} question
 * @property {string} [answer]
 * @property {boolean} [passed]
 * @property {boolean} [accepted]
 *
 * @typedef {object} PlayerMarks
 * @property {string} playerId
 * @property {string} [displayName]
 * @property {number} [answered]
 * @property {number} [passed]
 * @property {boolean} [left]
 *
 * @typedef {object} QuestionMarks
 * @property {number} [questionNumber]
 * @property {Question} question
 * @property {number} answered
 * @property {number} [passed]
 * @property {WrongAnswer[]} [wrongAnswers]
 *
 * @typedef {{ answer: string, count: number, rollNumber: number, accepted?: boolean }} WrongAnswer
 * @typedef {{ players?: PlayerMarks[], questions?: QuestionMarks[] }} Summary `SummarizeMarksResponse`
 */

export {};
