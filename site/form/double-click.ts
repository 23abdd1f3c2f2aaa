/** A click can take a message away, and so move another button under the pointer. A double click must not press that. */
export function keepDoubleClicksOnOneButton(): void {
  let firstPressed: Element | null = null;
  const checkClick = (event: MouseEvent): void => {
    const pressed = (event.target as Element).closest("button");
    const isRepeat = event.detail > 1;
    if (!isRepeat) {
      firstPressed = pressed;
    } else if (pressed && pressed !== firstPressed) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  document.addEventListener("click", checkClick, { capture: true });
}
