function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** One press does one thing, anywhere in the app. */
export function guardInput(): void {
  window.addEventListener(
    'click',
    (event) => {
      // By then the button under the pointer may belong to another question, or another screen.
      const secondHalf = event.detail > 0 && event.detail % 2 === 0;
      const control = event.target instanceof Element && event.target.closest('button, a');
      if (secondHalf && control && !control.hasAttribute('data-repeatable')) swallow(event);
    },
    { capture: true },
  );

  window.addEventListener(
    'keydown',
    (event) => {
      // The Enter that confirms Chinese input must not also send the form.
      if (event.key === 'Enter' && (event.repeat || event.isComposing)) swallow(event);
      if (event.key === ' ' && event.repeat && !(event.target instanceof HTMLInputElement)) swallow(event);
    },
    { capture: true },
  );
}
