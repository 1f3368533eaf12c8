/** The packages register this extension with the system. A file that has it is an ordinary record, in JSON. */
export const RECORD_EXTENSION = 'hookdice';
