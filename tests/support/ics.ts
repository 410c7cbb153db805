import ICAL from "ical.js";

/** By another library than the one that writes them. */
export function readIcs(text: string) {
  return new ICAL.Component(ICAL.parse(text)).getAllSubcomponents("vevent").map((component) => {
    const { uid, sequence, startDate, endDate, summary, location, description } = new ICAL.Event(component);
    const cancelled = component.getFirstPropertyValue("status") === "CANCELLED";
    const [start, end] = [startDate.toJSDate(), endDate.toJSDate()];
    return { id: uid, sequence, start, end, summary, location, description, cancelled };
  });
}
