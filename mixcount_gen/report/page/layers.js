// Drawing a scene's labels. A group is { color, counted, uncounted, exemplars }: a colour and three lists of instances.
"use strict";

const layers = (() => {
  const SIGMA = 8; // pixels, as in Sample.density
  const VERDICTS = [ // in the order of evaluation.matching
    { name: "false", color: "#ff453a" },
    { name: "true", color: "#5dff7a" },
    { name: "ignored", color: "#c9ccd4" },
  ];
  const MISSED = "#ffd60a";

  // Returns each pixel's instance id. In a dataset without instance maps the boxes are filled, smaller ones on top.
  function instanceMap({ width, height, runs, instances }) {
    const ids = new Uint16Array(width * height);
    if (runs) {
      let start = 0;
      for (let i = 0; i < runs.length; i += 2) {
        const [id, length] = [runs[i], runs[i + 1]];
        ids.fill(id, start, start + length);
        start += length;
      }
      return ids;
    }
    const largestFirst = [...instances].sort((a, b) => b.pixels - a.pixels);
    for (const { id, box: [x0, y0, x1, y1] } of largestFirst) {
      for (let y = y0; y < y1; y++) ids.fill(id, y * width + x0, y * width + x1);
    }
    return ids;
  }

  const pack = (...rgba) => new Uint32Array(Uint8ClampedArray.from(rgba).buffer)[0];
  const tint = (color, alpha) => pack(...color.match(/\w\w/g).map((hex) => parseInt(hex, 16)), alpha);

  function paint(canvas, { width, height }, colorAt) {
    const pixels = new Uint32Array(width * height);
    for (let pixel = 0; pixel < pixels.length; pixel++) pixels[pixel] = colorAt(pixel);
    Object.assign(canvas, { width, height });
    canvas.getContext("2d").putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), width), 0, 0);
  }

  // Tints and outlines the groups' objects, and dims everything but the `highlighted` objects, if that is given.
  function drawMasks(canvas, scene, groups, highlighted) {
    const fills = new Uint32Array(1 << 16).fill(highlighted ? pack(0, 0, 0, 160) : 0);
    for (const { id } of highlighted ?? []) fills[id] = 0;
    const edges = fills.slice();
    for (const { color, counted, uncounted } of groups) {
      for (const { id } of counted) [fills[id], edges[id]] = [tint(color, 105), tint(color, 255)];
      for (const { id } of uncounted) edges[id] = tint(color, 170);
    }
    const { ids, width } = scene;
    const differs = (pixel, step) => (ids[pixel + step] ?? ids[pixel]) !== ids[pixel];
    const isEdge = (pixel) =>
      differs(pixel, -width) || differs(pixel, width) ||
      (pixel % width > 0 && differs(pixel, -1)) || ((pixel + 1) % width > 0 && differs(pixel, 1));
    paint(canvas, scene, (pixel) => (edges[ids[pixel]] !== fills[ids[pixel]] && isEdge(pixel) ? edges : fills)[ids[pixel]]);
  }

  // Returns the first pixel and the weights of a Gaussian along one axis. They sum to 1 even where the border cuts it.
  function gaussianWeights(centre, length) {
    const start = Math.max(0, Math.floor(centre - 4 * SIGMA));
    const size = Math.min(length, Math.ceil(centre + 4 * SIGMA)) - start;
    const weights = Array.from({ length: size }, (_, step) => Math.exp(-(((start + step + 0.5 - centre) / SIGMA) ** 2) / 2));
    const total = weights.reduce((sum, weight) => sum + weight);
    return [start, weights.map((weight) => weight / total)];
  }

  // Draws the objects' density map, and returns its sum.
  function drawDensity(canvas, scene, objects) {
    const density = new Float32Array(scene.width * scene.height);
    for (const { point } of objects) {
      const [[left, across], [top, down]] = [gaussianWeights(point[0], scene.width), gaussianWeights(point[1], scene.height)];
      down.forEach((weight, y) => across.forEach((share, x) => (density[(top + y) * scene.width + left + x] += weight * share)));
    }
    const peak = density.reduce((max, value) => Math.max(max, value), 1e-9);
    const heat = Array.from({ length: 256 }, (_, t) => pack(t * 2.2, t * 1.7 - 180, 30 + 90 * Math.sin(t / 45) ** 2, 170 + t));
    paint(canvas, scene, (pixel) => heat[Math.round(255 * Math.sqrt(density[pixel] / peak))]);
    return density.reduce((sum, value) => sum + value);
  }

  function shape(tag, kind, color, attributes) {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries({ class: kind, color, ...attributes })) element.setAttribute(name, value);
    return element;
  }

  const ring = (kind, color, [cx, cy], r) => shape("circle", kind, color, { cx, cy, r });
  const frame = (kind, color, [x, y, x1, y1]) => shape("rect", kind, color, { x, y, width: x1 - x, height: y1 - y });
  const cross = (kind, color, [x, y], r) =>
    shape("path", kind, color, { d: `M${x - r} ${y - r}l${2 * r} ${2 * r}m0 ${-2 * r}l${-2 * r} ${2 * r}` });

  // Returns a radius that is large enough to see, and small enough to leave an object of the median size visible.
  function dotRadius(scene) {
    const areas = scene.instances.map((instance) => instance.pixels).sort((a, b) => a - b);
    const side = Math.max(scene.width, scene.height);
    return Math.min(side / 170, Math.max(side / 450, Math.sqrt(areas[areas.length >> 1] ?? 0) / 6));
  }

  function labelMarks(scene, groups, shown) {
    const radius = dotRadius(scene);
    return groups.flatMap(({ color, counted, uncounted, exemplars }) => [
      ...(shown.boxes ? counted : []).map((instance) => frame("box", color, instance.box)),
      ...(shown.exemplars ? exemplars : []).map((instance) => frame("exemplar", color, instance.box)),
      ...(shown.points ? counted : []).map((instance) => ring("point", color, instance.point, radius)),
      ...(shown.points ? uncounted : []).map((instance) => cross("uncounted", color, instance.point, radius)),
    ]);
  }

  // Returns the marks, and a legend's rows of [symbol, colour, words].
  function predictionMarks(scene, counted, { points, boxes, verdicts, found }) {
    const radius = 1.8 * dotRadius(scene);
    const missed = counted.filter((_, position) => !found[position]);
    const marks = [
      ...boxes.map((box) => frame("predicted-box", "#fff", box)),
      ...missed.map(({ point: [x, y] }) => frame("missed", MISSED, [x - radius, y - radius, x + radius, y + radius])),
      ...points.map((point, position) => {
        const { name, color } = VERDICTS[verdicts[position]];
        return (name === "false" ? cross : ring)(`predicted ${name}`, color, point, radius);
      }),
    ];
    const [falseRow, trueRow, ignoredRow] = VERDICTS.map(({ name, color }, verdict) => [
      name === "false" ? "✕" : "○", color, `${verdicts.filter((given) => given === verdict).length} ${name}`,
    ]);
    const rows = [trueRow, falseRow, ["□", MISSED, `${missed.length} missed`]];
    if (verdicts.some((verdict) => VERDICTS[verdict].name === "ignored")) rows.push(ignoredRow);
    return [marks, rows];
  }

  return { instanceMap, drawMasks, drawDensity, labelMarks, predictionMarks };
})();
