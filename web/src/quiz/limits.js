// The contract's limits on a deck, which the fields apply as a person types.

export const MAX_QUESTIONS = 1000;
export const MAX_CHOICES = 8;
/** In characters, of a question or an explanation. */
export const MAX_TEXT = 1000;
/** In characters, of an answer or a choice. */
export const MAX_ANSWER = 300;
