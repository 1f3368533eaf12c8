/**
 * A name that a sentence may have to agree with or inflect: that of a person, a character, a game or a square.
 * A message asks for one of its forms after an underscore, as in `{square_genitive}` or `{name_gender, select, …}`.
 * The form `inflects` is `yes` if the name has cases, which one that a user typed has not.
 */
export class Noun {
  readonly inForm: (form: string) => string;

  constructor(inForm: (form: string) => string) {
    this.inForm = inForm;
  }

  /** Changes the spelling in every case, and keeps the forms that are not spellings. */
  map(change: (text: string) => string): Noun {
    return new Noun((form) =>
      form === 'gender' || form === 'inflects' ? this.inForm(form) : change(this.inForm(form)),
    );
  }

  toString(): string {
    return this.inForm('plain');
  }
}
