import { parseHTML } from "linkedom";

function offset(element: Element | null): [number, number] {
  if (!element || element.matches("svg")) return [0, 0];
  const [, x = 0, y = 0] = /translate\((.*?),(.*?)\)/.exec(element.getAttribute("transform") ?? "") ?? [];
  const [parentX, parentY] = offset(element.parentElement);
  return [Number(x) + parentX, Number(y) + parentY];
}

/** A chart as a reader sees it: what is written and drawn, and where. */
export function readSvg(svg: string) {
  const root = parseHTML(`<html><body>${svg}</body></html>`).document.querySelector("svg")!;
  const all = (selector: string) =>
    Array.from(root.querySelectorAll(selector), (element) => {
      const number = (...names: string[]) => Number(names.map((name) => element.getAttribute(name)).find(Boolean)) || 0;
      const [x, y] = offset(element);
      const text = element.textContent.replaceAll("\u00a0", " ");
      return { element, text, x: x + number("cx", "x1", "x"), y: y + number("cy", "y1", "y") };
    });
  const frame = all("svg > rect")[0]!;
  const bottom = frame.y + Number(frame.element.getAttribute("height"));
  const right = frame.x + Number(frame.element.getAttribute("width"));
  const texts = all("text");
  return {
    root,
    frame: { left: frame.x, top: frame.y, right, bottom },
    texts: texts.map(({ text }) => text),
    /** Marks below the legend. */
    marks: (selector: string) => all(selector).filter(({ y }) => y >= frame.y - 1),
    xTick: (label: string) => texts.find(({ text, y }) => text === label && y > bottom + 2)!.x,
    yTick: (label: string) => texts.find(({ text, x }) => text === label && x < frame.x - 2)!.y,
  };
}
