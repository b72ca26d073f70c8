import type { ButtonHTMLAttributes, JSX } from "preact";

interface Props extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class" | "ref"> {
  isPrimary?: boolean;
  isQuiet?: boolean;
}

/** A button in the site's style. It submits no form unless its `type` says so. */
export function Button({ isPrimary, isQuiet, ...button }: Props): JSX.Element {
  const style = isPrimary ? "button primary" : isQuiet ? "button quiet" : "button";
  return <button type="button" class={style} {...button} />;
}
