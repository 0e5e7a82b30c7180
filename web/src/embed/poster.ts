/** A picture that stands in for a scenario, and for its code block, until the reader asks for the real thing. */

export const POSTER_STYLE = `button{all:unset;display:block;position:relative;min-height:3.5em;cursor:pointer;outline:revert}
button:has(img)+slot{display:none}img{display:block;width:100%}
button:after{content:"\\25b6"/"";position:absolute;inset:.5em .5em auto auto;padding:.5em 1em;border-radius:2em;color:#fff;background:#2156d9}
[aria-busy]{opacity:.5;cursor:wait}`;

export function createPoster(address: string, title: string, onPress: () => void): HTMLElement {
  const [button, picture] = [document.createElement("button"), new Image()];
  picture.alt = "";
  picture.onerror = () => picture.remove();
  picture.src = address;
  button.ariaLabel = title;
  button.append(picture);
  button.onclick = () => {
    if (!button.ariaBusy) onPress();
    button.ariaBusy = "true";
  };
  return button;
}
