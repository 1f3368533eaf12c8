function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** One press does one thing, anywhere in the app. */
export function guardInput(): void {
  let beganOnRepeatable = false;
  window.addEventListener(
    'click',
    (event) => {
      const control = event.target instanceof Element ? event.target.closest('button, a') : null;
      const repeatable = Boolean(control?.hasAttribute('data-repeatable'));
      if (event.detail <= 1) beganOnRepeatable = repeatable;
      // By a second or third click, the button under the pointer may belong to another question, or another screen.
      else if (control && !(repeatable && beganOnRepeatable)) swallow(event);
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
