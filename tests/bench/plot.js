// The comparison as an SVG: a panel of bars for each measure, on linear scales from zero.

const panel = { width: 430, height: 150, label: 150, bar: 200 };
const colourOf = (name) => (name.startsWith("REA") ? "#1f6feb" : "#9aa4af");

function drawPanel({ title, values, unit }, index) {
  const largest = Math.max(...Object.values(values));
  const bars = Object.entries(values).map(([name, value], row) => {
    const y = 36 + row * 21;
    const width = Math.max(1, (value / largest) * panel.bar).toFixed(1);
    return [
      `<text x="${panel.label - 8}" y="${y + 12}" text-anchor="end">${name}</text>`,
      `<rect x="${panel.label}" y="${y}" width="${width}" height="15" fill="${colourOf(name)}"/>`,
      `<text x="${panel.label + Number(width) + 6}" y="${y + 12}">${unit(value)}</text>`,
    ].join("");
  });
  return [
    `<g transform="translate(${10 + (index % 2) * panel.width} ${Math.floor(index / 2) * panel.height})">`,
    `<text x="${panel.label}" y="26" font-size="14" font-weight="bold">${title}</text>`,
    ...bars,
    "</g>",
  ].join("\n");
}

export function plot(measures) {
  const [width, height] = [2 * panel.width + 10, Math.ceil(measures.length / 2) * panel.height - 30];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" ` +
      `font-family="sans-serif" font-size="12" fill="#1f2328">`,
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    ...measures.map(drawPanel),
    "</svg>\n",
  ].join("\n");
}
