/** The skin that a print shows, as the evenly filled ellipse with the centre and spread of its minutiae. */
export interface Extent {
  x: number;
  y: number;
  /** The ellipse's quadratic form, which is 1 on its outline. */
  xx: number;
  xy: number;
  yy: number;
  /** Square pixels. */
  area: number;
}

/** Pixels: the radius of the skin that a lone minutia vouches for. It gives even a row of points an area. */
const MARGIN = 40;

export function extentOf(xs: number[], ys: number[]): Extent {
  const count = Math.max(xs.length, 1);
  let x = 0,
    y = 0;
  for (let at = 0; at < xs.length; at++) {
    x += xs[at]! / count;
    y += ys[at]! / count;
  }
  let xx = MARGIN ** 2,
    xy = 0,
    yy = MARGIN ** 2;
  // An evenly filled ellipse reaches two standard deviations from its centre.
  const share = 4 / count;
  for (let at = 0; at < xs.length; at++) {
    const dx = xs[at]! - x,
      dy = ys[at]! - y;
    xx += share * dx * dx;
    xy += share * dx * dy;
    yy += share * dy * dy;
  }
  const determinant = xx * yy - xy * xy;
  return {
    x,
    y,
    xx: yy / determinant,
    xy: (-2 * xy) / determinant,
    yy: xx / determinant,
    area: Math.PI * Math.sqrt(determinant),
  };
}

/** How likely the print is to show this place: 1 well inside, a half on the outline, and 0 well outside. */
export function coverage(extent: Extent, x: number, y: number): number {
  const dx = x - extent.x,
    dy = y - extent.y;
  const form = extent.xx * dx * dx + extent.xy * dx * dy + extent.yy * dy * dy;
  return 1 / (1 + form * form * form * form);
}
