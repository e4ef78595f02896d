// The messages of proto/snakeladder/v1 that the page reads, in protobuf's JSON form. A field that
// has its default value (0, false, empty) is left out, so nearly all are optional.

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
 *
 * @typedef {object} Dice
 * @property {number} count
 * @property {number} sides
 * @property {number[]} [weights]
 *
 * @typedef {{ turnTimeout?: string, botDelay?: string, endTime?: string }} Clock
 *
 * @typedef {object} Settings
 * @property {Board} board
 * @property {Rules} rules
 * @property {Dice} dice
 * @property {number} seats
 * @property {Clock} [clock]
 * @property {boolean} [manualStart]
 */

/**
 * @typedef {{ playerId: string, displayName?: string, bot?: boolean, entropy?: string }} Player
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
 *
 * @typedef {object} Result
 * @property {string} reason
 * @property {string} [winnerId]
 * @property {string[]} [ranking]
 * @property {string} [diceSecret]
 * @property {boolean} [tied]
 *
 * @typedef {object} Game
 * @property {string} uid
 * @property {'GAME_STATE_WAITING' | 'GAME_STATE_RUNNING' | 'GAME_STATE_FINISHED'} state
 * @property {Settings} settings
 * @property {PlayerState[]} [players]
 * @property {string} [currentPlayerId]
 * @property {number} sequence
 * @property {string} createTime
 * @property {string} [deadline]
 * @property {string} [diceCommitment]
 * @property {Result} [result]
 * @property {boolean} [imported]
 */

/**
 * @typedef {{ kind: string, playerId: string, fromSquare?: number, toSquare?: number }} Step
 *
 * @typedef {object} Turn What the events that move pieces or pass the turn have in common.
 * @property {string} playerId
 * @property {Step[]} [steps]
 * @property {string} [nextPlayerId]
 * @property {boolean} [rollsAgain]
 *
 * @typedef {object} GameEvent
 * @property {number} sequence
 * @property {string} time
 * @property {{ settings: Settings, diceCommitment?: string }} [gameCreated]
 * @property {{ player: Player }} [playerJoined]
 * @property {Turn} [playerLeft]
 * @property {{ turnOrder?: string[], entropy?: string, mix?: string }} [gameStarted]
 * @property {Turn & { rollNumber: number, faces: number[] }} [diceRolled]
 * @property {Turn & { passed?: boolean }} [challengeResolved]
 * @property {Turn} [turnSkipped]
 * @property {{ playerId: string, count: number }} [rollsGranted]
 * @property {{ players: PlayerState[], nextPlayerId: string }} [rollUndone]
 * @property {{ result: Result }} [gameFinished]
 *
 * @typedef {{ event: GameEvent, text: string }} Entry An event, and the server's sentence for it.
 * @typedef {{ events: GameEvent[] }} GameRecord
 *
 * @typedef {object} Analysis
 * @property {number} expectedTurns
 * @property {number} [expectedGameTurns]
 * @property {number} fewestRolls
 */

export {};
